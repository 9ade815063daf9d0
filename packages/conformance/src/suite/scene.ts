import type { HiLoOptions } from '@hilokit/core'
import type { TestDatabase } from '../databases/create-database.ts'
import type { Dialect } from '../databases/names.ts'
import { startProxy, type TcpProxy } from '../databases/proxy.ts'
import type { Address, App, AppOptions, Harness } from '../harness.ts'
import { createCounterTableSql, createTableSql, tableNames, type TableName } from './schema.ts'
import { Table } from './table.ts'

/** Cases by their titles, which exceptions.ts refers to. */
export type Cases = Readonly<Record<string, (scene: Scene) => Promise<void>>>

export interface OpenOptions extends Partial<Omit<AppOptions, 'hilo'>> {
  /** Another database, or the usual one behind a proxy. */
  readonly at?: Address
  /** On MySQL, leave adoption to the app's own start-up or first use. */
  readonly unadopted?: boolean
}

const POOL_SIZE = 3

/** What one case works with: empty tables, and apps that are closed when it ends. */
export class Scene {
  readonly harness: Harness
  readonly database: TestDatabase
  readonly dialect: Dialect
  /** SQLite and PGlite, which take one writer at a time. */
  readonly embedded: boolean
  readonly #second: () => Promise<TestDatabase>
  readonly #apps = new Set<App>()
  readonly #cleanUps: (() => Promise<unknown>)[] = []
  readonly #adopted = new Set<string>()

  constructor(harness: Harness, database: TestDatabase, second: () => Promise<TestDatabase>) {
    this.harness = harness
    this.database = database
    this.dialect = database.dialect
    this.embedded = database.name === 'sqlite' || database.name === 'pglite'
    this.#second = second
  }

  /** Leaves the database with the suite's tables, empty, and nothing else. */
  async reset(database = this.database): Promise<void> {
    await database.clear()
    this.#adopted.delete(database.url)
    await this.createTables(database)
  }

  async createTables({ dialect, query }: TestDatabase, schema?: string): Promise<void> {
    if (schema) await query(`CREATE SCHEMA ${schema}`)
    for (const table of tableNames) await query(createTableSql(dialect, table, { schema }))
    if (!this.harness.declaresCounterTable) return
    for (const sql of createCounterTableSql(dialect, schema)) await query(sql)
  }

  /** Another database of the same kind, with the same empty tables. */
  async secondDatabase(): Promise<TestDatabase> {
    const second = await this.#second()
    await this.reset(second)
    return second
  }

  table(name: TableName, schema?: string): Table {
    return new Table(this.database, name, schema)
  }

  /** Starts an app, which stands for a process. It holds no ids and hasn't read the catalog. */
  async open(hilo: HiLoOptions | 'stock' = {}, options: OpenOptions = {}): Promise<App> {
    const { at = this.database, unadopted = false, poolSize = POOL_SIZE, ...rest } = options
    const app = await this.harness.open(at, {
      ...rest,
      poolSize,
      hilo: hilo === 'stock' ? hilo : this.withConsent(hilo),
    })
    this.#apps.add(app)
    // A first use inside a transaction can't wait for the fence, and would prove nothing of hilokit.
    if (this.dialect === 'mysql' && hilo !== 'stock' && !unadopted && !this.#adopted.has(at.url)) {
      this.#adopted.add(at.url)
      await app.ids().start({ tables: ['items', 'big_items', 'documents'] })
      await app.ids().reset()
    }
    return app
  }

  withConsent(options: HiLoOptions): HiLoOptions {
    return this.dialect === 'mysql' ? { adopt: true, ...options } : options
  }

  async close(app: App): Promise<void> {
    if (this.#apps.delete(app)) await app.close()
  }

  /** A proxy in front of the database, and the address that leads through it. */
  async proxy(): Promise<{ proxy: TcpProxy; at: Address }> {
    const proxy = await startProxy(this.database.url)
    this.defer(() => proxy.stop())
    return { proxy, at: { name: this.database.name, dialect: this.dialect, url: proxy.url } }
  }

  /**
   * Runs the work of several writers at once. On an embedded database they take turns, because a
   * writer that waits for a lock there blocks the thread that its holder needs.
   */
  async together<T>(tasks: readonly (() => T | Promise<T>)[]): Promise<T[]> {
    if (!this.embedded) return Promise.all(tasks.map((task) => task()))
    const results: T[] = []
    for (const task of tasks) results.push(await task())
    return results
  }

  /** For a case whose full size is too slow to repeat through every ORM, version and driver. */
  size({ plain, orm }: { plain: number; orm: number }): number {
    return this.harness.adapter === 'plain' ? plain : orm
  }

  /** Runs when the case has ended and its apps are closed. */
  defer(cleanUp: () => Promise<unknown>): void {
    this.#cleanUps.push(cleanUp)
  }

  async end(): Promise<void> {
    try {
      await this.together([...this.#apps].map((app) => () => this.close(app)))
    } finally {
      for (const cleanUp of this.#cleanUps) await cleanUp()
    }
  }
}
