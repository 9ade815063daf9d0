// The smallest adapter there can be: hand-written SQL on a plain driver, with the core's ids.

import { timedGuid } from '@hilokit/core'
import {
  Allocator,
  guardDuplicateKey,
  HiLo,
  isSelected,
  perform,
  toNumber,
  wait,
  type Driver,
  type Eventually,
  type Id,
  type Insert,
  type Steps,
} from '@hilokit/core/adapter'
import type { Dialect } from '../src/databases/index.ts'
import {
  documentSeries,
  tableNames,
  type App,
  type AppOptions,
  type NewRow,
  type ReportedId,
  type Session,
  type TableName,
} from '../src/harness.ts'

/** A driver's pool, or a connection from it. */
export interface Client<Native> {
  readonly native: Native
  run(sql: string, values?: unknown[]): Eventually<{ rows: { id: string }[]; insertId?: string }>
}

export interface Pool<Native> extends Client<Native> {
  readonly driver: Driver<Native>
  acquire(): Eventually<Client<Native> & { release(): void }>
  close(): Eventually<void>
}

type OnConflict = 'name' | 'id' | 'ignore'

export function plainApp<Native>(dialect: Dialect, pool: Pool<Native>, options: AppOptions): App {
  const { hilo, schema } = options
  const keys = tableNames
    .filter((table) => table !== 'guid_items')
    .map((table) => ({ schema, table }))
    .filter((name) => hilo !== 'stock' && isSelected(hilo, name))
  const allocator = new Allocator(pool.driver, hilo === 'stock' ? {} : hilo, {
    keys: () => keys,
    schema,
  })
  const handle = new HiLo(allocator, pool.driver)
  const synchronous = dialect === 'sqlite'
  const model = (table: TableName) => (schema ? `${schema}.${table}` : table)

  /** `depth` counts the open transaction and its savepoints. */
  function session(client: Client<Native>, depth: number): Session {
    const connection = depth > 0 ? pool.driver.bind!(client.native) : undefined
    const ids = () => (connection ? handle.in(client.native) : handle)

    function* write(
      table: TableName,
      rows: readonly NewRow[],
      on?: OnConflict,
    ): Steps<ReportedId[]> {
      const name = keys.find((key) => key.table === table)
      const key = name && allocator.key(name)
      const typed = (id: Id) => (table === 'big_items' ? BigInt(id) : toNumber(id, table))
      const explicit = rows.flatMap(({ id }) => id ?? [])
      const count = rows.length - explicit.length
      const conflict = conflictOf(dialect, on)
      const filled = yield* wait(key?.fill({ count, connection, explicit, conflict }))
      const fresh = table === 'guid_items' ? rows.map(() => timedGuid()) : filled?.map(typed)
      const unused = fresh?.values()
      const known = rows.map(({ id }) => (id === undefined ? unused?.next().value : typed(id)))

      const cells = rows.map(({ name, note = null }) => ({ name, note }))
      if (table === 'documents') {
        const call = synchronous ? 'nextNumberSync' : 'nextNumber'
        for (const row of cells)
          Object.assign(row, { number: yield* wait(ids()[call](documentSeries)) })
      }
      const guard = conflict === 'guarded' && filled?.length ? guardDuplicateKey('id', filled) : ''
      const sql = insertSql(dialect, model(table), known, Object.keys(cells[0]!), on, guard)
      try {
        const result = yield* wait(client.run(sql, cells.flatMap(Object.values)))
        if (!on && !known.includes(undefined)) return known as ReportedId[]
        const reported = (id: bigint) => (table === 'big_items' ? id : Number(id))
        if (dialect !== 'mysql') return result.rows.map(({ id }) => reported(BigInt(id)))
        let next = BigInt(result.insertId!)
        return on ? [] : known.map((id) => id ?? reported(next++))
      } catch (error) {
        throw key?.failed(error, conflict) ?? error
      }
    }

    function* writeOne(table: TableName, row: NewRow, on?: OnConflict): Steps<ReportedId> {
      return (yield* write(table, [row], on))[0]!
    }

    function* transaction<T>(work: (tx: Session) => Eventually<T>): Steps<T> {
      if (depth === 0) yield* wait(allocator.idle())
      const own = depth === 0 ? yield* wait(pool.acquire()) : undefined
      const held = own ?? client
      try {
        yield* wait(held.run(own ? 'BEGIN' : `SAVEPOINT s${depth}`))
        const result = yield* wait(work(session(held, depth + 1)))
        yield* wait(held.run(own ? 'COMMIT' : `RELEASE SAVEPOINT s${depth}`))
        return result
      } catch (error) {
        yield* wait(held.run(own ? 'ROLLBACK' : `ROLLBACK TO SAVEPOINT s${depth}`))
        throw error
      } finally {
        own?.release()
      }
    }

    return {
      insert: (table, row) => perform(writeOne(table, row)),
      insertMany: (table, rows) => perform(write(table, rows)),
      upsert: (table, row, on) => perform(writeOne(table, row, on)),
      insertIgnore: (table, row) => perform(write(table, [row], 'ignore')),
      raw: (sql) => client.run(sql),
      transaction: (work) => perform(transaction(work)),
      ids,
    }
  }

  return {
    ...session(pool, 0),
    synchronous,
    model,
    async close() {
      await allocator.stop()
      await pool.close()
    },
  }
}

function conflictOf(dialect: Dialect, on: OnConflict | undefined): Insert['conflict'] {
  if (on === undefined) return undefined
  if (dialect === 'mysql') return on === 'ignore' ? 'open' : 'guarded'
  // A clause that names only the unique column can't match the key.
  return on === 'name' ? undefined : 'open'
}

/** Ids are literals, so that a batch has no more parameters than it has without them. */
function insertSql(
  dialect: Dialect,
  table: string,
  ids: readonly (ReportedId | undefined)[],
  columns: readonly string[],
  on: OnConflict | undefined,
  guard: string,
): string {
  let position = 0
  const parameter = () => (dialect === 'postgres' ? `$${++position}` : '?')
  const generated = dialect === 'postgres' ? 'DEFAULT' : 'NULL'
  const values = ids.map(
    (id) =>
      `(${typeof id === 'string' ? `'${id}'` : (id ?? generated)}, ${columns.map(parameter)})`,
  )
  const body = `INTO ${table} (id, ${columns}) VALUES ${values}`

  if (dialect === 'mysql') {
    if (on === undefined) return `INSERT ${body}`
    if (on === 'ignore') return `INSERT IGNORE ${body}`
    const assignments = [guard, 'name = VALUES(name), note = VALUES(note)'].filter(Boolean)
    return `INSERT ${body} ON DUPLICATE KEY UPDATE ${assignments}`
  }
  const update = `ON CONFLICT (${on}) DO UPDATE SET name = excluded.name, note = excluded.note`
  const clause = on === 'ignore' ? 'ON CONFLICT DO NOTHING' : update
  return `INSERT ${body} ${on ? clause : ''} RETURNING CAST(id AS TEXT) AS id`
}
