import { setTimeout as sleep } from 'node:timers/promises'
import type { ServerName } from '../../databases/names.ts'
import { startProxy } from '../../databases/proxy.ts'
import { until } from '../child.ts'
import { POOL_SIZE } from '../fleet.ts'
import type { Scenario } from '../stage.ts'
import { Trial } from '../trial.ts'
import { everyday } from '../workloads.ts'
import { PAST_DEADLINE_MS, SHORT_DEADLINE } from './deadlines.ts'

/** Requests that commit: a reservation, a tail handed back, and the application's own. */
const COMMITTING = {
  postgres: ['nextval', 'RETURNING value', 'stamp = 0', 'COMMIT', 'INSERT'],
  mysql: ['LAST_INSERT_ID(', 'stamp = 0', 'COMMIT', 'INSERT'],
}

export function networkFaults(name: ServerName): Scenario {
  return {
    name: `${name}: network faults`,
    async run(stage) {
      const database = await stage.database(name)
      const proxy = await stage.own(startProxy(database.url))
      const operations = [...everyday.operations, ...everyday.operations, 'stopAndStart' as const]
      const options = {
        urls: [proxy.url],
        workload: { ...everyday, operations },
        hilo: SHORT_DEADLINE,
        outages: true,
        expectedFailures: [/^STOPPED/],
      }
      return Trial.run(stage, database, options, async (trial) => {
        const { fleet } = trial
        for (let round = 0; round < stage.size({ short: 1, long: 3 }); round++) {
          await trial.inject('delays', async () => {
            proxy.delay(stage.random.between(20, 400))
            await sleep(1000)
            proxy.restore()
          })
          await trial.inject('resets', () => proxy.reset())
          await trial.inject('half-open spells', async () => {
            proxy.blackHole()
            await sleep(PAST_DEADLINE_MS)
            proxy.restore()
            // The application's own statements have no deadline. TCP would give up on them in the end.
            proxy.reset()
          })
          for (const request of COMMITTING[name === 'postgres' ? name : 'mysql']) {
            proxy.dropNextReply(request)
            await until(`a reply to ${request} is lost`, () => !proxy.dropping)
            trial.count('lost replies')
          }
          await fleet.recover()
        }
        const most = fleet.workers.length * (POOL_SIZE + 1)
        await until('no worker has a connection too many', () => proxy.openConnections <= most)
      })
    },
  }
}
