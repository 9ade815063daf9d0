// What a cold process's first insert and a trickle cost. The ORM has connected already.

import { setTimeout as sleep } from 'node:timers/promises'
import { median } from 'simple-statistics'
import type { AppName, Database } from '../app.ts'
import type { Both } from '../compare.ts'
import { Side, type Place } from '../side.ts'

export interface Cost {
  readonly ms: Both
  readonly statements: Both
}

export interface ColdResult {
  readonly app: AppName
  readonly database: Database
  readonly first: Cost
  readonly trickle: Cost
}

interface Sample {
  readonly ms: number
  readonly statements: number
}

const PROCESSES = 3
const TRICKLED = 3
/** A trickle is inserts further apart than this. It is scaled down from the default to save waiting. */
const MAX_AGE_MS = 50

async function sample(side: Side, operation: string): Promise<Sample> {
  const round = { operation, size: 1, callers: 1 }
  const before = await side.play({ ...round, calls: 0 })
  const { ms, error } = await side.play({ ...round, calls: 1 })
  if (error) throw new Error(error)
  // What goes on in the background counts too.
  await sleep(1.2 * MAX_AGE_MS)
  return {
    ms,
    statements: (await side.play({ ...round, calls: 0 })).statements - before.statements,
  }
}

function costOf([stock, hilokit]: Both<Sample[]>): Cost {
  const both = (field: keyof Sample): Both => [
    median(stock.map((each) => each[field])),
    median(hilokit.map((each) => each[field])),
  ]
  return { ms: both('ms'), statements: both('statements') }
}

export async function coldStarts(app: AppName, place: Place): Promise<ColdResult> {
  const sides = await Promise.all([
    Side.open(app, place, 'stock'),
    Side.open(app, place, 'hilokit', MAX_AGE_MS),
  ])
  // The one-time adoption is no part of a cold start.
  for (const side of sides) await sample(side, 'insert')

  const first: Both<Sample[]> = [[], []]
  const trickle: Both<Sample[]> = [[], []]
  for (let process = 0; process < PROCESSES; process++) {
    await Promise.all(sides.map((side) => side.restart()))
    for (const [index, side] of sides.entries()) {
      side.startCounting()
      await sample(side, 'connect')
      first[index]!.push(await sample(side, 'insert'))
      for (let count = 0; count < TRICKLED; count++)
        trickle[index]!.push(await sample(side, 'insert'))
    }
  }
  await Promise.all(sides.map((side) => side.close()))
  return { app, database: place.database, first: costOf(first), trickle: costOf(trickle) }
}
