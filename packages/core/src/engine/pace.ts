export interface PaceSettings {
  readonly blockSize: number | undefined
  readonly maxAgeMs: number
}

/** A block is sized for this much of the present load, which bounds what a crash can waste. */
const HORIZON_MS = 1000
/** No block takes more than this share of the ids that the column has left. */
const RANGE_SHARE = 4096n
const LARGEST_BLOCK = 2n ** 24n

/** Watches how fast ids are asked for, and sizes blocks so that they are used before they expire. */
export class Pace {
  /** Ids asked for since {@link plan} was last called. The dispenser adds to it. */
  demand = 0
  readonly #settings: PaceSettings
  #plannedAt = -Infinity
  #perMs = 0
  #lastSize = 0
  #cap = Number(LARGEST_BLOCK)

  constructor(settings: PaceSettings) {
    this.#settings = settings
  }

  /** The size of the next block. 0 means that there is no load to plan for. */
  plan(now: number): number {
    const { blockSize, maxAgeMs } = this.#settings
    const elapsed = now - this.#plannedAt
    const cold = elapsed < 0 || elapsed >= maxAgeMs
    this.#perMs = cold ? 0 : this.demand / Math.max(elapsed, 1)
    if (cold) this.#lastSize = 0
    // At most doubling keeps a short burst from reserving a second's worth at its peak rate.
    const doubled = 2 * Math.max(this.#lastSize, this.demand)
    const expected = Math.floor(this.#perMs * Math.min(HORIZON_MS, maxAgeMs / 4))
    this.#plannedAt = now
    this.demand = 0
    return blockSize ?? Math.min(expected, doubled, this.#cap)
  }

  /** Whether the load seen by the last plan uses `count` ids well before they expire. */
  willUse(count: number): boolean {
    return this.#perMs > 0 && count / this.#perMs <= this.#settings.maxAgeMs / 2
  }

  /** A call that failed and is repeated is no sign of load. */
  forget(): void {
    this.#plannedAt = -Infinity
  }

  received(size: number, headroom: bigint): void {
    this.#lastSize = size
    const share = headroom / RANGE_SHARE
    this.#cap = Number(share < LARGEST_BLOCK ? share : LARGEST_BLOCK)
  }
}
