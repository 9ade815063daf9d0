import { HiLoError } from '../errors/hilo-error.ts'
import { publish } from '../events.ts'

/** How long to leave it after an attempt that a lock held up, and after one that can't work. */
const RETRY_MS = 2000
const GIVE_UP_MS = 30_000

/** One generator's adoption or fence repair in the background: one at a time, and not too often. */
export class Upkeep {
  /** The attempt under way. It never rejects. */
  running: Promise<void> | undefined
  /** Why the last attempt failed, if trying again won't help. */
  obstacle: HiLoError | undefined
  readonly #name: string
  #notBefore = 0

  constructor(name: string) {
    this.#name = name
  }

  start(work: () => Promise<void>): void {
    if (this.running || performance.now() < this.#notBefore) return
    this.obstacle = undefined
    this.running = work()
      .catch((error: unknown) => {
        const lasting = !(error instanceof HiLoError && error.retryable)
        this.#notBefore = performance.now() + (lasting ? GIVE_UP_MS : RETRY_MS)
        if (!(error instanceof HiLoError)) return
        if (lasting) this.obstacle = error
        publish('error', () => ({ name: this.#name, error }))
      })
      .finally(() => (this.running = undefined))
  }
}
