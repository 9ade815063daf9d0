// The child process of processes.ts. Any failure ends it with an uncaught error.

import { once } from 'node:events'
import type { HiLoOptions } from '@hilokit/core'
import type { Address, HarnessSource, NewRow } from '../harness.ts'
import { loadHarness } from '../load-harness.ts'
import { insertEach, insertInTransaction, keyOf, newRows } from './actions.ts'

export interface WorkerSetup {
  readonly source: HarnessSource
  readonly address: Address
  readonly options: HiLoOptions
}

export interface WorkerReport {
  /** The ids that single inserts reported. */
  readonly stored: number[]
  /** The rows of bulk inserts, whose ids not every ORM reports. */
  readonly bulk: NewRow[]
  /** Ids that were taken and never stored. */
  readonly kept: number[]
}

const { source, address, options }: WorkerSetup = JSON.parse(process.argv[2]!)
const harness = await loadHarness(source)
const app = await harness.open(address, { hilo: options, poolSize: 2 })
process.send!('ready')
const [rounds] = await once(process, 'message')

const report: WorkerReport = { stored: [], bulk: [], kept: [] }
for (let round = 0; round < rounds; round++) {
  report.stored.push(await insertInTransaction(app, 'items'))
  report.stored.push(...(await insertEach(app, 'items', 1)))
  const rows = newRows(5)
  await app.insertMany('items', rows)
  report.bulk.push(...rows)
  report.kept.push(await keyOf(app).next())
}

// No process.exit: nothing of hilokit's may keep a process alive once its ORM is closed.
await app.close()
process.send!(report, () => process.disconnect!())
