import { DEFAULT_COUNTER_TABLE } from '@hilokit/core/adapter'
import type { TestDatabase } from '../databases/create-database.ts'
import type { NewRow } from '../harness.ts'
import { createTableSql, type TableName } from './schema.ts'

export interface StoredRow {
  readonly id: number | bigint
  readonly name: string
  readonly note: string | null
}

/** One of the suite's tables, as a writer that bypasses the ORM and hilokit sees it. */
export class Table {
  readonly name: TableName
  readonly #database: TestDatabase
  readonly #schema: string | undefined
  readonly #path: string

  constructor(database: TestDatabase, name: TableName, schema?: string) {
    this.name = name
    this.#database = database
    this.#schema = schema
    this.#path = schema ? `${schema}.${name}` : name
  }

  /** In the order of their ids. */
  rows(): Promise<StoredRow[]> {
    return this.#database.query(`SELECT id, name, note FROM ${this.#path} ORDER BY id`)
  }

  async ids(): Promise<(number | bigint)[]> {
    return (await this.rows()).map(({ id }) => id)
  }

  /** The stored id of each of these rows, found by its name. */
  async idsOf(rows: readonly NewRow[]): Promise<(number | bigint | undefined)[]> {
    const byName = new Map((await this.rows()).map(({ id, name }) => [name, id]))
    return rows.map(({ name }) => byName.get(name))
  }

  /** Stores rows with these ids by hand. */
  async store(...ids: (number | bigint)[]): Promise<StoredRow[]> {
    const rows = ids.map((id) => ({ id, name: `by hand ${id}`, note: null }))
    const values = rows.map(({ id, name }) => `(${id}, '${name}')`)
    await this.#database.query(`INSERT INTO ${this.#path} (id, name) VALUES ${values.join(', ')}`)
    return rows
  }

  /** Stores a row with plain autoincrement, and returns its id. */
  async autoincrement(name: string): Promise<number> {
    await this.#database.query(`INSERT INTO ${this.#path} (name) VALUES ('${name}')`)
    const [row] = await this.#database.query<{ id: number }>(
      `SELECT id FROM ${this.#path} WHERE name = '${name}'`,
    )
    return row!.id
  }

  /** Makes the table anew, with another definition of `id` if one is given. */
  async recreate(key?: string): Promise<void> {
    const { dialect, query } = this.#database
    await query(`DROP TABLE ${this.#path}`)
    await query(createTableSql(dialect, this.name, { key, schema: this.#schema }))
  }

  /** Sets the column's own generator, which gives `last + 1` next. */
  async setGenerator(last: number | bigint): Promise<void> {
    const { dialect, query } = this.#database
    if (dialect === 'postgres') {
      await query(`SELECT setval(pg_get_serial_sequence('${this.#path}', 'id'), ${last})`)
    } else if (dialect === 'mysql') {
      await query(`ALTER TABLE ${this.#path} AUTO_INCREMENT = ${BigInt(last) + 1n}`)
    } else {
      await query(`DELETE FROM sqlite_sequence WHERE name = '${this.name}'`)
      await query(`INSERT INTO sqlite_sequence (name, seq) VALUES ('${this.name}', ${last})`)
    }
  }

  /** Sets back whatever hilokit reserves this table's blocks from, as a restore does. */
  async rewind(last: number): Promise<void> {
    const { dialect, query } = this.#database
    if (dialect !== 'mysql' && this.name !== 'plain_items') return this.setGenerator(last)
    await query(
      `UPDATE ${DEFAULT_COUNTER_TABLE} SET value = ${last} WHERE name = 'key/${this.name}/id'`,
    )
  }
}
