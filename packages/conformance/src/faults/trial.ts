import { setTimeout as sleep } from 'node:timers/promises'
import type { HiLoOptions } from '@hilokit/core'
import { connectServer, connectSqlite, type Connection } from '../databases/connections.ts'
import type { TestDatabase } from '../databases/create-database.ts'
import type { ServerName } from '../databases/names.ts'
import type { TestServer } from '../databases/start-server.ts'
import { appNames, type AppName } from './apps.ts'
import {
  check,
  type Evidence,
  type Figures,
  type StoredRow,
  type Verdict,
} from './checker/index.ts'
import { CONTENTION, OUTAGE } from './failures.ts'
import { Fleet, type Role } from './fleet.ts'
import { tables } from './log.ts'
import type { Stage } from './stage.ts'
import type { Workload } from './worker/main.ts'
import { everyday, nativeOf } from './workloads.ts'

export interface TrialOptions {
  /** One process each. By default all five in the long run, and three of them in the short one. */
  readonly apps?: readonly AppName[]
  readonly nativeWriters?: number
  readonly workload?: Workload
  readonly hilo?: HiLoOptions
  /** Where the workers connect, in turn, if not straight to the database. */
  readonly urls?: readonly string[]
  /** Connections will break, and calls may fail for that. */
  readonly outages?: boolean
  readonly expectedFailures?: readonly RegExp[]
  readonly losesCommits?: boolean
}

const BLOCK_SIZES = [undefined, 1000, 1, undefined, 10, 20_000, 100]
/** Where no fault makes calls wait, the deadline is one that a slow machine doesn't reach. */
const DEFAULTS = { maxAgeMs: 1500, timeoutMs: 60_000 }

/** A fleet at work on one database, and the record of what a scenario does to them. */
export class Trial {
  readonly fleet: Fleet
  readonly maxAgeMs: number
  readonly timeoutMs: number
  readonly #stage: Stage
  readonly #database: TestDatabase
  readonly #options: TrialOptions
  readonly #faults: Figures = {}
  readonly #crashes: Evidence['crashes'][number][] = []
  #forgetting: Evidence['forgetting']

  private constructor(stage: Stage, database: TestDatabase, options: TrialOptions) {
    this.fleet = new Fleet(stage.directory, stage.seed)
    this.maxAgeMs = options.hilo?.maxAgeMs ?? DEFAULTS.maxAgeMs
    this.timeoutMs = options.hilo?.timeoutMs ?? DEFAULTS.timeoutMs
    this.#stage = stage
    this.#database = database
    this.#options = options
    stage.defer(() => this.fleet.kill())
  }

  /**
   * Starts the workers, and has `faults` do its worst once each of them has done every kind of
   * work. It may return the URL at which the database is afterwards.
   */
  static async run(
    stage: Stage,
    database: TestDatabase,
    options: TrialOptions,
    faults: (trial: Trial) => Promise<string | void>,
  ): Promise<Verdict> {
    const trial = new Trial(stage, database, options)
    const { fleet } = trial
    await Promise.all(trial.#roles().map((role) => fleet.start(role)))
    await fleet.release()
    await fleet.recover()
    const url = await faults(trial)
    await fleet.finish()
    return trial.#judge(url ?? database.url)
  }

  /** Lets the workers go on for a random while. */
  async lull(longestMs = 300): Promise<void> {
    await sleep(this.#stage.random.between(0, longestMs))
  }

  /** Causes a fault at a random moment, and waits until every worker is over it. */
  async inject(name: string, fault: () => unknown): Promise<void> {
    await this.lull()
    await fault()
    this.count(name)
    await this.fleet.recover()
  }

  count(name: string): void {
    this.#faults[name] = (this.#faults[name] ?? 0) + 1
  }

  async crash(server: TestServer): Promise<void> {
    const from = Date.now()
    await server.kill()
    this.#crashes.push({ from, until: Date.now() })
  }

  /**
   * The database has just lost all that came after `from`. Blocks from before last for `maxAgeMs`,
   * and so does any that is reserved meanwhile and overlaps one of them.
   */
  async heal(from: number, until: number): Promise<void> {
    for (let round = 0; round < 2; round++) {
      await sleep(this.maxAgeMs)
      await this.fleet.recover()
    }
    this.#forgetting = { from, until, healedBy: Date.now() }
    await this.fleet.recover()
  }

  connect(url = this.#database.url): Promise<Connection> | Connection {
    const { name } = this.#database
    return name === 'sqlite' ? connectSqlite(url) : connectServer(name as ServerName, url)
  }

  #roles(): Role[] {
    const { name, dialect, url } = this.#database
    const { random } = this.#stage
    const {
      workload = everyday,
      urls = [url],
      nativeWriters = 1,
      hilo,
      outages = false,
    } = this.#options
    const first = random.between(0, appNames.length - 1)
    const some = [...appNames, ...appNames].slice(first, first + 3)
    const apps =
      this.#options.apps ?? this.#stage.size<readonly AppName[]>({ short: some, long: appNames })
    const shift = random.between(0, BLOCK_SIZES.length - 1)
    const roles = [
      ...apps.map((app, index) => {
        const blockSize = BLOCK_SIZES[(index + shift) % BLOCK_SIZES.length]
        return { app, workload, hilo: { ...DEFAULTS, adopt: true, blockSize, ...hilo } }
      }),
      ...Array.from({ length: nativeWriters }, () => {
        return { app: 'plain', workload: nativeOf(workload), hilo: 'stock' } as const
      }),
    ]
    return roles.map((role, index) => ({
      ...role,
      outages,
      address: { name, dialect, url: urls[index % urls.length]! },
    }))
  }

  async #judge(url: string): Promise<Verdict> {
    const { dialect } = this.#database
    const { expectedFailures = [], outages, losesCommits = false } = this.#options
    const connection = await this.connect(url)
    const rows: Record<string, StoredRow[]> = {}
    try {
      for (const table of tables) rows[table] = await connection.query(`SELECT * FROM ${table}`)
    } finally {
      await connection.close()
    }
    const { violations, figures } = check({
      dialect,
      maxAgeMs: this.maxAgeMs,
      timeoutMs: this.timeoutMs,
      expectedFailures: [...expectedFailures, ...(outages ? OUTAGE : []), ...CONTENTION[dialect]],
      entries: this.fleet.entries(),
      rows,
      recoveries: this.fleet.recoveries,
      crashes: this.#crashes,
      losesCommits,
      forgetting: this.#forgetting,
    })
    return { violations, figures: { ...this.#faults, ...figures } }
  }
}
