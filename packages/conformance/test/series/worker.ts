// One of the processes of processes.test.ts. Any failure ends it with an uncaught error.

import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { wait } from '@hilokit/core/adapter'
import { newRow, rollBack, transact } from '../../src/suite/actions.ts'
import { plainHarness } from '../harness.ts'

const { driver, address, index, rounds } = JSON.parse(process.argv[2])
const app = await plainHarness(driver).open(address, { hilo: { exclude: [/./] }, poolSize: 1 })
process.send('ready')
await once(process, 'message')

/** When the transaction that made the row rolls back, MySQL's waiters deadlock over the gap. */
async function retrying(attempt) {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt()
    } catch (error) {
      if (error.code !== 'TRANSACTION_CONFLICT' || tries === 20) throw error
    }
  }
}

for (let round = 0; round < rounds; round++) {
  // Three of every ten, which for some processes include the very first.
  const end = (round + index) % 10 < 3 ? rollBack : transact
  await retrying(() => end(app, (tx) => wait(tx.insert('documents', newRow()))))
  // SQLite's lock has no queue, so without a pause the processes would run one after the other.
  await sleep(1)
}
await app.close()
process.disconnect()
