import { median, quantile } from 'simple-statistics'
import type { AppName, Database, Keys } from './app.ts'
import type { Reply, Round } from './side-process.ts'
import { Side, type Place } from './side.ts'
import type { Work } from './works.ts'

/** A figure of the other side, then hilokit's. */
export type Both<T = number> = readonly [baseline: T, hilokit: T]

export interface Timing {
  /** Above 1, hilokit is faster: the median of the turns' ratios, and their quartiles. */
  readonly ratio: number
  readonly quartiles: readonly [number, number]
}

/** What was found for one work, on one library and database. */
export interface Finding<T> {
  readonly app: AppName
  readonly database: Database
  readonly delayed: boolean
  readonly work: string
  /** Undefined where the other side can't do the work at all, as past a parameter limit. */
  readonly result: T | undefined
}

export type Comparison = Finding<Timing>

export interface Measure<T> {
  /**
   * Each work runs this long before any is measured. V8 goes on compiling an ORM for many seconds,
   * and starts over on what a new kind of call upsets.
   */
  readonly warmUpMs: number
  take(match: Match): Promise<T>
}

/** Short turns keep the sides close in time, so that both meet the same machine. */
const TURN_MS = 10
const FEWEST_TURNS = 5
const COUNTING_MS = 200

class BaselineFails extends Error {}

function unlessBaselineFails<T>(result: Promise<T>): Promise<T | undefined> {
  return result.catch((error: unknown) => {
    if (error instanceof BaselineFails) return undefined
    throw error
  })
}

/** Lets both sides play the same number of calls, and takes turns in who goes first. */
class Match {
  readonly #sides: Both<Side>
  readonly #work: Work
  #turns = 0

  constructor(sides: Both<Side>, work: Work) {
    this.#sides = sides
    this.#work = work
  }

  /** `together` is for the warm-up, which needs calls and no fair times. */
  async turn(calls: number, together = false): Promise<Both<Reply>> {
    const { name, operation, against = operation, size, callers = 1 } = this.#work
    const [baseline, hilokit] = this.#sides
    const round: Round = { operation, size, calls, callers }
    const early = together || this.#turns++ % 2 === 1 ? hilokit.play(round) : undefined
    if (!together) await early
    const other = await baseline.play({ ...round, operation: against })
    const own = await (early ?? hilokit.play(round))
    if (other.error) throw new BaselineFails(other.error)
    if (own.error) throw new Error(`${name} failed with hilokit: ${own.error}`)
    return [other, own]
  }

  /** Returns how many calls make a turn. */
  async warmUp(ms: number): Promise<number> {
    const { callers = 1 } = this.#work
    // Many callers need a few calls each, or a turn is all ramp.
    const fewest = callers === 1 ? 1 : 4 * callers
    let calls = fewest
    for (const end = performance.now() + ms; performance.now() < end;) {
      const [other, own] = await this.turn(calls, true)
      calls = Math.max(fewest, Math.round((TURN_MS * calls) / Math.max(other.ms, own.ms)))
    }
    return calls
  }

  /** Each turn's ratio. */
  async time(usualSeconds: number): Promise<number[]> {
    const seconds = usualSeconds * (this.#work.longer ?? 1)
    const calls = await this.warmUp(seconds * 500)
    const turns: Both<Reply>[] = []
    const end = performance.now() + seconds * 1000
    while (turns.length < FEWEST_TURNS || performance.now() < end)
      turns.push(await this.turn(calls))
    return turns.map(([other, own]) => other.ms / own.ms)
  }

  /** Per call, reservations included. */
  async statements(): Promise<Both> {
    for (const side of this.#sides) side.startCounting()
    const calls = await this.warmUp(COUNTING_MS)
    const before = await this.turn(0)
    let after = before
    let turns = 0
    for (const end = performance.now() + COUNTING_MS; performance.now() < end; turns++)
      after = await this.turn(calls, true)
    const of = (side: 0 | 1): number =>
      (after[side].statements - before[side].statements) / (calls * turns)
    return [of(0), of(1)]
  }
}

/**
 * Measures the works that the app can do. They share one kind of baseline. With `stock` for `keys`
 * it is a control run, which shows the noise.
 */
export async function compare<T>(
  app: AppName,
  place: Place,
  works: readonly Work[],
  keys: Keys,
  measure: Measure<T>,
): Promise<Finding<T>[]> {
  const sides = await Promise.all([
    Side.open(app, place, works[0]!.baseline ?? 'stock'),
    Side.open(app, place, keys),
  ])
  const [baseline, hilokit] = sides
  const { database, delayed } = place
  const possible = works.filter(
    ({ operation, against = operation }) => hilokit.has(operation) && baseline.has(against),
  )
  for (const work of possible)
    await unlessBaselineFails(new Match(sides, work).warmUp(measure.warmUpMs))
  const findings: Finding<T>[] = []
  for (const work of possible) {
    const result = await unlessBaselineFails(measure.take(new Match(sides, work)))
    findings.push({ app, database, delayed, work: work.name, result })
  }
  await Promise.all(sides.map((side) => side.close()))
  return findings
}

/**
 * Joins the same works' ratios from several pairs of processes. Two processes that run the same code
 * can differ by several percent for as long as they live, which more turns wouldn't even out.
 */
export function pool(pairs: readonly (readonly Finding<number[]>[])[]): Comparison[] {
  return pairs[0]!.map((finding, at) => {
    const ratios = pairs.flatMap((findings) => findings[at]!.result ?? [])
    if (ratios.length === 0) return { ...finding, result: undefined }
    const quartiles = [quantile(ratios, 0.25), quantile(ratios, 0.75)] as const
    return { ...finding, result: { ratio: median(ratios), quartiles } }
  })
}
