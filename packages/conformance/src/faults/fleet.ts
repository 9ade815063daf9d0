import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { HiLoOptions } from '@hilokit/core'
import type { Address } from '../harness.ts'
import { sourceOf, type AppName } from './apps.ts'
import type { Evidence } from './checker/index.ts'
import { Child } from './child.ts'
import { NATIVE, readLog, type Entry } from './log.ts'
import type { Command, Progress, WorkerSetup, Workload } from './worker/main.ts'
import { fit } from './workloads.ts'

/** What one process runs. When it is killed, another takes its role. */
export interface Role {
  readonly app: AppName
  readonly hilo: HiLoOptions | 'stock'
  readonly address: Address
  readonly workload: Workload
  readonly outages: boolean
}

export type Worker = Child<Command, Progress>

export const POOL_SIZE = 3

/** The application processes of one scenario. */
export class Fleet {
  readonly recoveries: Evidence['recoveries'][number][] = []
  readonly #directory: string
  readonly #seed: string
  readonly #roles = new Map<Worker, Role>()
  readonly #logs: string[] = []

  constructor(directory: string, seed: string) {
    this.#directory = directory
    this.#seed = seed
  }

  get workers(): Worker[] {
    return [...this.#roles.keys()]
  }

  /** The process opens its ORM, and makes no call until it is released. */
  async start(role: Role): Promise<Worker> {
    const { app, hilo, address, workload, outages } = role
    const name = `${hilo === 'stock' ? NATIVE : app}-${this.#logs.length}`
    const log = join(this.#directory, `${name}.log`)
    this.#logs.push(log)
    writeFileSync(log, '')
    const setup: WorkerSetup = {
      ...fit(workload, app, address.dialect),
      name,
      seed: `${this.#seed}/${name}`,
      source: sourceOf(app, address.dialect, outages),
      address,
      hilo,
      poolSize: POOL_SIZE,
      log,
    }
    const worker: Worker = new Child(name, new URL('worker/main.ts', import.meta.url), setup)
    this.#roles.set(worker, role)
    await worker.reply('start')
    return worker
  }

  /** `kill -9`, and a new process in its place. */
  async replace(worker: Worker): Promise<void> {
    const role = this.#roles.get(worker)!
    this.#roles.delete(worker)
    await worker.kill()
    await (await this.start(role)).ask({ type: 'release' })
  }

  /** Waits until every worker has ended its earlier calls and done each kind of work again. */
  async recover(): Promise<void> {
    const asked = Date.now()
    this.recoveries.push({ asked, workers: this.workers.map(({ name }) => name) })
    await this.#askAll({ type: 'recover', asked })
  }

  /** What the workers that are alive have drawn and stored. */
  async progress(): Promise<Progress> {
    const total = { ids: 0, rows: 0 }
    for (const { ids, rows } of await this.#askAll({ type: 'count' })) {
      total.ids += ids
      total.rows += rows
    }
    return total
  }

  /** Resolves once the workers make no more calls. They keep their blocks and connections. */
  async hold(): Promise<void> {
    await this.#askAll({ type: 'hold' })
  }

  async release(): Promise<void> {
    await this.#askAll({ type: 'release' })
  }

  /** Has each worker close its ORM, and waits until it has ended by itself. */
  async finish(): Promise<void> {
    await this.#askAll({ type: 'finish' })
    await Promise.all(this.workers.map((worker) => worker.exit()))
  }

  async kill(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.discard()))
  }

  entries(): Entry[] {
    return this.#logs.flatMap(readLog)
  }

  #askAll(command: Command): Promise<Progress[]> {
    return Promise.all(this.workers.map((worker) => worker.ask(command)))
  }
}
