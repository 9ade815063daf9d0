// A checker that can't fail proves nothing. These workers make real mistakes, which it must catch.

import type { Scenario } from '../stage.ts'
import { Trial } from '../trial.ts'
import { everyday } from '../workloads.ts'

export const controls: Scenario[] = [
  {
    name: 'control, postgres: a plain counter table beside native writers',
    mustBreak: 'unique',
    async run(stage) {
      const workload = { ...everyday, operations: ['plainCounter'] as const }
      const options = { apps: ['plain'] as const, workload, hilo: { blockSize: 20 } }
      return Trial.run(stage, await stage.database('postgres'), options, async ({ fleet }) => {
        // Nothing else draws from the sequence of `items`, so both count from 1.
        await fleet.recover()
      })
    },
  },
  {
    name: 'control, sqlite: a block kept after a rollback',
    mustBreak: 'unique',
    async run(stage) {
      const workload = { ...everyday, operations: ['keepAfterRollback'] as const }
      const apps = ['plain', 'plain'] as const
      const options = { apps, workload, nativeWriters: 0, hilo: { blockSize: 1 } }
      return Trial.run(stage, await stage.database('sqlite'), options, ({ fleet }) =>
        fleet.recover(),
      )
    },
  },
]
