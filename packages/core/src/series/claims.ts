import { randomInt } from 'node:crypto'
import type { Claim, SeriesStore } from '../sources/series-store.ts'
import type { Connection } from '../sql/connection.ts'
import type { Statement } from '../sql/script.ts'

/** Each connection's claims, oldest first, whose numbers have not reached the application yet. */
const pendingOn = new WeakMap<Connection, Set<Claim>>()

// The ESM and CJS builds may work on one connection, so they take their tags from one pool.
const TAGS = Symbol.for('hilokit.series.tags')
const shared: typeof globalThis & { [TAGS]?: { free: number[]; made: number } } = globalThis

/**
 * One call's claims, until it returns. If it fails they are abandoned, because its caller may
 * catch the error and commit all the same.
 */
export class Claims {
  readonly #connection: Connection
  readonly #pending: Set<Claim>
  readonly #own: Claim[] = []
  readonly #transaction = {}
  readonly #tags = (shared[TAGS] ??= { free: [], made: 0 })

  constructor(connection: Connection) {
    this.#connection = connection
    this.#pending = pendingOn.get(connection) ?? new Set()
    pendingOn.set(connection, this.#pending)
  }

  add(row: string, count: number, start: number): Claim {
    const initial = BigInt(start - 1) + BigInt(count)
    const tag = this.#tags.free.pop() ?? this.#tags.made++
    const stamp = randomInt(1, 2 ** 48)
    const claim = { row, count, initial, stamp, tag, transaction: this.#transaction }
    this.#own.push(claim)
    this.#pending.add(claim)
    return claim
  }

  /** Whether an overlapping call has abandoned them along with its own. */
  get lost(): boolean {
    return this.#own.some((claim) => !this.#pending.has(claim))
  }

  /**
   * Abandons those that are known to have gone through or, if a statement is still `unanswered`,
   * every claim on the connection: numbers can only be given back from the top. Says if any were.
   */
  abandon(store: SeriesStore, taken: number, unanswered: boolean): boolean {
    const doomed = unanswered
      ? new Set([...this.#pending, ...this.#own])
      : this.#own.slice(0, taken)
    const newestFirst = [...doomed].toReversed()
    for (const claim of newestFirst) {
      this.#pending.delete(claim)
      void this.#send(store.abandon(claim))
    }
    return newestFirst.length > 0
  }

  close(): void {
    for (const claim of this.#own) {
      this.#pending.delete(claim)
      this.#tags.free.push(claim.tag)
    }
  }

  /** Nobody waits for this: it may be queued behind a statement that is blocked. */
  async #send({ sql, parameters }: Statement): Promise<void> {
    try {
      await this.#connection.query(sql, parameters)
    } catch {
      // Then the transaction can't commit either.
    }
  }
}
