import { setTimeout as sleep } from 'node:timers/promises'
import { appNames } from '../apps.ts'
import { until } from '../child.ts'
import type { Fleet } from '../fleet.ts'
import type { FaultDatabase, Scenario } from '../stage.ts'
import { Trial } from '../trial.ts'
import type { Progress } from '../worker/main.ts'
import { everyday } from '../workloads.ts'

/** Takes as long as it needs, provided that rows keep coming. */
async function reach(fleet: Fleet, goal: Progress): Promise<void> {
  for (;;) {
    const { ids, rows } = await fleet.progress()
    if (ids >= goal.ids && rows >= goal.rows) return
    await sleep(250)
    await until('more rows are stored', async () => (await fleet.progress()).rows > rows)
  }
}

export function load(name: FaultDatabase): Scenario {
  return {
    name: `${name}: load`,
    async run(stage) {
      const workload = { ...everyday, batch: stage.size({ short: 100, long: 1000 }), restMs: 20 }
      const options = { apps: [...appNames, 'plain' as const], nativeWriters: 2, workload }
      const goal = stage.size({
        short: { ids: 50_000, rows: 5000 },
        long: { ids: 10_000_000, rows: 1_000_000 },
      })
      return Trial.run(stage, await stage.database(name), options, ({ fleet }) =>
        reach(fleet, goal),
      )
    },
  }
}

/** The fence is so near that hilokit keeps reaching it, while other writers use the ids above. */
export function movingFence(name: 'mysql' | 'mariadb'): Scenario {
  return {
    name: `${name}: a fence that keeps moving`,
    async run(stage) {
      const options = {
        hilo: { fenceGap: 3000, blockSize: 200 },
        expectedFailures: [/^FENCE_UNAVAILABLE/],
      }
      const goal = { ids: stage.size({ short: 15_000, long: 100_000 }), rows: 0 }
      return Trial.run(stage, await stage.database(name), options, async ({ fleet }) => {
        await reach(fleet, goal)
        await fleet.recover()
      })
    },
  }
}
