// How many draws wait for a refill, and how many ids are lost, on default options.

import { setTimeout as sleep } from 'node:timers/promises'
import * as kit from '@hilokit/core'
import type { Database } from '../app.ts'
import { plainDrivers } from '../apps/plain-drivers.ts'
import type { Place } from '../side.ts'
import { createTables } from '../tables.ts'

export interface WasteResult {
  readonly database: Database
  readonly load: string
  readonly drawn: number
  /** Draws that found no id in memory: in the first second, and after it. */
  readonly waits: readonly [ramp: number, later: number]
  /** Ids that expired. */
  readonly wasted: number
  /** Ids in memory at the end, which a crash would lose. */
  readonly held: number
}

const DURATION_MS = 45_000
const RAMP_MS = 1000

/** Each draws `burst` ids one after another, pauses, and starts again. */
const LOADS = [
  { load: 'Steady: 5 ids every millisecond', table: 'items', burst: 5, pauseMs: 1 },
  { load: 'Bursty: 1,000 ids every 3 s', table: 'orders', burst: 1000, pauseMs: 3000 },
  { load: 'Bursty: 1,000 ids every 11 s', table: 'nodes', burst: 1000, pauseMs: 11_000 },
  { load: 'Trickle: 1 id every 11 s', table: 'wide', burst: 1, pauseMs: 11_000 },
]

export async function waitsAndWaste({ database, server }: Place): Promise<WasteResult[]> {
  const tables = await createTables(database, server, 'hilokit')
  const driver = plainDrivers[tables.dialect](tables.url)
  const include = LOADS.map(({ table }) => table)
  const ids = kit.createHiLo(driver.forHiLo(kit), { include, adopt: true })
  await ids.start()
  const statusOf = async (table: string): Promise<kit.ServedStatus> =>
    (await ids.status({ tables: [table] }))[0] as kit.ServedStatus

  const results = await Promise.all(
    LOADS.map(async ({ load, table, burst, pauseMs }): Promise<WasteResult> => {
      const key = ids.key(table)
      const afterRamp = sleep(RAMP_MS).then(() => statusOf(table))
      let drawn = 0
      for (const end = Date.now() + DURATION_MS - pauseMs; Date.now() < end; await sleep(pauseMs))
        for (let count = 0; count < burst; count++, drawn++) await key.next()
      const { waits, wasted, held } = await statusOf(table)
      const ramp = (await afterRamp).waits
      return { database, load, drawn, waits: [ramp, waits - ramp], wasted, held }
    }),
  )
  await ids.stop()
  await driver.close()
  await tables.drop()
  return results
}
