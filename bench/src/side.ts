import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { startProxy, type TcpProxy, type TestDatabase } from '@hilokit/conformance/databases'
import type { AppName, Database, Keys, Target } from './app.ts'
import type { Reply, Request, Round } from './side-process.ts'
import { checkRows, createTables, type RowCounts, type Table } from './tables.ts'
import { rowsOf } from './works.ts'

/** A database, and how it is reached. */
export interface Place {
  readonly database: Database
  /** Undefined for SQLite. */
  readonly server: string | undefined
  /** Through a proxy that adds a millisecond to each round trip. */
  readonly delayed: boolean
}

/** An app in its own process, on its own database. */
export class Side {
  readonly #name: AppName
  readonly #database: TestDatabase
  readonly #proxy: TcpProxy | undefined
  readonly #target: Target
  readonly #stored: RowCounts = {}
  #child!: ChildProcess
  #operations: readonly string[] = []

  private constructor(
    name: AppName,
    database: TestDatabase,
    proxy: TcpProxy | undefined,
    target: Target,
  ) {
    this.#name = name
    this.#database = database
    this.#proxy = proxy
    this.#target = target
  }

  static async open(name: AppName, place: Place, keys: Keys, maxAgeMs?: number): Promise<Side> {
    const database = await createTables(place.database, place.server, keys)
    const proxy = place.delayed ? await startProxy(database.url) : undefined
    proxy?.delayReplies(1)
    const { url } = proxy ?? database
    const target = { database: place.database, dialect: database.dialect, url, keys, maxAgeMs }
    const side = new Side(name, database, proxy, target)
    await side.#start()
    return side
  }

  has(operation: string): boolean {
    return this.#operations.includes(operation)
  }

  /** The reply's `statements` is a running total: round trips at the proxy, or calls into SQLite. */
  async play(round: Round): Promise<Reply> {
    this.#send(round)
    const reply = await this.#receive<Reply>()
    for (const [table, rows] of Object.entries(rowsOf[round.operation]?.(round.size) ?? {}))
      this.#stored[table as Table] = (this.#stored[table as Table] ?? 0) + rows * reply.calls
    return this.#proxy ? { ...reply, statements: this.#proxy.roundTrips } : reply
  }

  startCounting(): void {
    if (!this.#proxy) this.#send('count statements')
  }

  /** Goes on in a cold process. */
  async restart(): Promise<void> {
    await this.#stop()
    await this.#start()
  }

  /** Throws if the stored rows aren't those that the calls should have made. */
  async close(): Promise<void> {
    await this.#stop()
    await this.#proxy?.stop()
    await checkRows(this.#database, this.#stored)
    await this.#database.drop()
  }

  async #start(): Promise<void> {
    const script = new URL('side-process.ts', import.meta.url)
    this.#child = fork(script, [JSON.stringify([this.#name, this.#target])])
    this.#operations = await this.#receive<string[]>()
  }

  async #stop(): Promise<void> {
    this.#send('close')
    await once(this.#child, 'exit')
  }

  #send(request: Request): void {
    this.#child.send(request)
  }

  #receive<T>(): Promise<T> {
    return new Promise((resolve, reject) => {
      const ended = (): void => reject(new Error(`The ${this.#name} process ended early.`))
      this.#child.once('exit', ended).once('message', (message) => {
        this.#child.off('exit', ended)
        resolve(message as T)
      })
    })
  }
}
