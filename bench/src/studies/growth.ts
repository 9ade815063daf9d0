// How a call's time and memory grow from its usual size to ten times that.

import { median } from 'simple-statistics'
import type { AppName } from '../app.ts'
import type { Both, Finding } from '../compare.ts'
import type { Reply } from '../side-process.ts'
import { Side, type Place } from '../side.ts'
import { growing, type Work } from '../works.ts'

/** Each is the large call's figure over the usual one's. */
export interface Growth {
  readonly time: number
  readonly memory: number
}

/** A side is undefined where it can't do the work, as past a parameter limit. */
export type GrowthResult = Finding<Both<Growth | undefined>>

const FACTOR = 10
const SAMPLING_MS = 300
/** A large size's first call pays for growing the heap, so slow calls get this long for a few more. */
const PATIENCE_MS = 2000
const FEWEST_CALLS = 5

/** The medians of as many calls as there is time for. */
async function sample(side: Side, operation: string, size: number): Promise<Growth | undefined> {
  const replies: Reply[] = []
  const startedAt = performance.now()
  while (
    performance.now() - startedAt <
    (replies.length < FEWEST_CALLS ? PATIENCE_MS : SAMPLING_MS)
  ) {
    const reply = await side.play({ operation, size, calls: 1, callers: 1, weigh: true })
    if (reply.error) return undefined
    replies.push(reply)
  }
  return {
    time: median(replies.map(({ ms }) => ms)),
    memory: median(replies.map(({ bytes }) => bytes!)),
  }
}

async function growthOf(side: Side, { operation, size }: Work): Promise<Growth | undefined> {
  // The first sample is the warm-up.
  await sample(side, operation, size)
  const usual = await sample(side, operation, size)
  const large = usual && (await sample(side, operation, FACTOR * size))
  return large && { time: large.time / usual.time, memory: large.memory / usual.memory }
}

export async function growth(app: AppName, place: Place): Promise<GrowthResult[]> {
  const sides = await Promise.all([
    Side.open(app, place, 'stock'),
    Side.open(app, place, 'hilokit'),
  ])
  const [stock, hilokit] = sides
  const results: GrowthResult[] = []
  for (const work of growing.filter(({ operation }) => hilokit.has(operation))) {
    const other = stock.has(work.operation) ? await growthOf(stock, work) : undefined
    const own = await growthOf(hilokit, work)
    if (other && !own) throw new Error(`${work.name} failed with hilokit.`)
    results.push({
      app,
      database: place.database,
      delayed: false,
      work: work.name,
      result: [other, own],
    })
  }
  await Promise.all(sides.map((side) => side.close()))
  return results
}
