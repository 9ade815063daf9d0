import { hash } from 'node:crypto'

/** Choices that follow from a seed. */
export class Random {
  readonly #seed: string
  #count = 0

  constructor(seed: string) {
    this.#seed = seed
  }

  /** A whole number from `min` to `max`. */
  between(min: number, max: number): number {
    const bits = hash('sha1', `${this.#seed}/${this.#count++}`, 'buffer').readUInt32BE()
    return min + (bits % (max - min + 1))
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)]!
  }
}
