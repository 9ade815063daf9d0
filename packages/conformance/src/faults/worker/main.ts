// A real application process. It works until it is told to finish, and then ends by itself.

import { openSync, writeSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { perform } from '@hilokit/core/adapter'
import type { Address, AppOptions, HarnessSource } from '../../harness.ts'
import { loadHarness } from '../../load-harness.ts'
import type { Entry, Table } from '../log.ts'
import { Random } from '../random.ts'
import { Call } from './call.ts'
import { operations, type OperationName } from './operations.ts'

export interface Workload {
  /** Each call is one of these, so a name that is listed twice comes twice as often. */
  readonly operations: readonly OperationName[]
  readonly tables: readonly Table[]
  readonly batch: number
  /** How many calls are in flight at once. */
  readonly lanes: number
  /** The longest rest between a lane's calls. */
  readonly restMs: number
  /** Statements that the worker runs once it has opened its ORM. */
  readonly prelude?: readonly string[]
}

export interface WorkerSetup extends AppOptions, Workload {
  readonly name: string
  readonly seed: string
  readonly source: HarnessSource
  readonly address: Address
  readonly log: string
}

export type Command =
  | { readonly type: 'recover'; readonly asked: number }
  | { readonly type: 'count' | 'hold' | 'release' | 'finish' }

/** The answer to every command, sent once it has been carried out. */
export interface Progress {
  readonly ids: number
  readonly rows: number
}

const AFTER_FAILURE_MS = 50

const setup: WorkerSetup = JSON.parse(process.argv[2]!)
const random = new Random(setup.seed)
const file = openSync(setup.log, 'a')
const progress = { ids: 0, rows: 0 }
const inFlight = new Set<Promise<unknown>>()
/** What must work once before the worker counts as recovered. */
const owed: { operation: OperationName; table: Table; paid(): void }[] = []
let serial = 0
let held: Promise<void> | undefined
let release: (() => void) | undefined
let finishing = false

/** Written at once, so that `kill -9` loses nothing. */
function log(entry: Entry): void {
  writeSync(file, `${JSON.stringify(entry)}\n`)
  if (entry.type === 'drawn')
    for (const [first, last] of entry.ids) progress.ids += last - first + 1
}

async function attempt(operation: OperationName, table: Table): Promise<boolean> {
  let rows = 0
  const call = new Call(`${setup.name}.${++serial}`, app, (entry) => {
    if (entry.type === 'inserted') rows += entry.count
    log(entry)
  })
  const step = { type: 'ended', call: call.name, operation, began: Date.now() } as const
  try {
    const steps = operations[operation](call, { table, random, batch: setup.batch })
    const outcome = (await perform<'rolled back' | void>(steps)) ?? 'done'
    log({ ...step, ended: Date.now(), outcome })
    if (outcome === 'done') progress.rows += rows
    return true
  } catch (error) {
    log({ ...step, ended: Date.now(), outcome: 'failed', failure: call.explain(error) })
    await sleep(AFTER_FAILURE_MS)
    return false
  }
}

async function lane(): Promise<void> {
  for (;;) {
    await sleep(random.between(0, setup.restMs))
    await held
    if (finishing) return
    const debt = owed.shift()
    const call = attempt(
      debt?.operation ?? random.pick(setup.operations),
      debt?.table ?? random.pick(setup.tables),
    )
    inFlight.add(call)
    if (await call) debt?.paid()
    else if (debt) owed.push(debt)
    inFlight.delete(call)
  }
}

async function work(): Promise<void> {
  await held
  // On MySQL the first processes all adopt the tables at once, under the native writers' load.
  while (setup.hilo !== 'stock' && !(await attempt('start', 'items')));
  await Promise.all(Array.from({ length: setup.lanes }, lane))
}

function hold(): void {
  held = new Promise((resolve) => (release = resolve))
}

async function recover(asked: number): Promise<void> {
  const owe = (operation: OperationName, table: Table): Promise<void> =>
    new Promise((paid) => owed.push({ operation, table, paid }))
  await Promise.all(inFlight)
  await Promise.all([
    ...(setup.hilo === 'stock' ? [] : setup.tables.map((table) => owe('refill', table))),
    ...[...new Set(setup.operations)].map((operation) => owe(operation, random.pick(setup.tables))),
  ])
  log({ type: 'recovered', worker: setup.name, asked, at: Date.now() })
}

async function obey(command: Command): Promise<void> {
  if (command.type === 'recover') await recover(command.asked)
  else if (command.type === 'release') release?.()
  else if (command.type === 'hold') {
    hold()
    await Promise.all(inFlight)
  } else if (command.type === 'finish') {
    finishing = true
    release?.()
    await working
    await app.close()
    // No process.exit: nothing of hilokit's may keep a process alive once its ORM is closed.
    process.channel!.unref()
  }
  process.send!(progress)
}

process.on('disconnect', () => process.exit(1))
const harness = await loadHarness(setup.source)
const app = await harness.open(setup.address, setup)
for (const sql of setup.prelude ?? []) await app.raw(sql)
hold()
const working = work()
process.on('message', (command: Command) => void obey(command))
process.send!(progress)
