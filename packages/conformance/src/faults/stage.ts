import { createDatabase, type TestDatabase } from '../databases/create-database.ts'
import type { ServerName } from '../databases/names.ts'
import { startServer, type TestServer } from '../databases/start-server.ts'
import { createCounterTableSql, createTableSql, tableNames } from '../suite/schema.ts'
import type { Rule, Verdict } from './checker/index.ts'
import { Random } from './random.ts'

/** PGlite lives inside one process, so none of these faults can reach it. */
export const faultDatabases = ['postgres', 'mysql', 'mariadb', 'sqlite'] as const
export type FaultDatabase = (typeof faultDatabases)[number]

export interface Scenario {
  readonly name: string
  /** For a deliberate mistake: the scenario passes only if the checker reports this rule. */
  readonly mustBreak?: Rule
  run(stage: Stage): Promise<Verdict>
}

/** Servers take seconds to set up, so each is used by one scenario after another. */
export class Servers {
  readonly #idle = new Map<TestServer, ServerName>()

  async lease(name: ServerName): Promise<TestServer> {
    for (const [server, kind] of this.#idle)
      if (kind === name && this.#idle.delete(server)) return server
    return startServer(name, { durable: true })
  }

  giveBack(name: ServerName, server: TestServer): void {
    this.#idle.set(server, name)
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#idle.keys()].map((server) => server.stop()))
  }
}

export interface StageOptions {
  readonly seed: string
  readonly long: boolean
  /** Empty, and kept if the scenario fails. */
  readonly directory: string
  readonly servers: Servers
}

/** What one scenario runs with. Everything that it starts is ended afterwards. */
export class Stage {
  readonly seed: string
  readonly directory: string
  readonly random: Random
  readonly #options: StageOptions
  readonly #cleanUps: ((passed: boolean) => unknown)[] = []

  constructor(options: StageOptions) {
    this.seed = options.seed
    this.directory = options.directory
    this.random = new Random(options.seed)
    this.#options = options
  }

  size<T>({ short, long }: { short: T; long: T }): T {
    return this.#options.long ? long : short
  }

  /** A server with its default settings, which this scenario has to itself. */
  async server(name: ServerName): Promise<TestServer> {
    const { servers } = this.#options
    const server = await servers.lease(name)
    this.defer((passed) => (passed ? servers.giveBack(name, server) : server.stop()))
    return server
  }

  /** The suite's tables in a new database, on the given server or any. */
  async database(name: FaultDatabase, server?: { url: string }): Promise<TestDatabase> {
    const host = name === 'sqlite' ? undefined : (server ?? (await this.server(name)))
    const database = await createDatabase(name, host?.url)
    // Its server may be gone by then.
    this.defer(() => database.drop().catch(() => {}))
    const { dialect, query } = database
    if (name === 'sqlite') await query('PRAGMA journal_mode = WAL')
    for (const table of tableNames) await query(createTableSql(dialect, table))
    for (const sql of createCounterTableSql(dialect)) await query(sql)
    return database
  }

  /** Stops a server or proxy when the scenario ends. */
  async own<T extends { stop(): Promise<void> }>(starting: Promise<T>): Promise<T> {
    const started = await starting
    this.defer(() => started.stop())
    return started
  }

  defer(cleanUp: (passed: boolean) => unknown): void {
    this.#cleanUps.push(cleanUp)
  }

  async end(passed: boolean): Promise<void> {
    for (const cleanUp of this.#cleanUps.toReversed()) await cleanUp(passed)
  }
}
