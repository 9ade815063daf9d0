/** The moment by which a piece of work must be over, and what to undo if it isn't. */
export class Deadline {
  readonly #endsAt: number
  #passed = false
  #onPassed: (() => void) | undefined

  constructor(timeoutMs: number) {
    this.#endsAt = performance.now() + timeoutMs
  }

  get passed(): boolean {
    return this.#passed
  }

  get msLeft(): number {
    return this.#endsAt - performance.now()
  }

  /** Sets what cuts the work short, in place of whatever was set before. */
  onPassed(action: (() => void) | undefined): void {
    this.#onPassed = action
  }

  /** The work's result, or `timedOut()` as a rejection once the deadline has passed. */
  race<T>(work: Promise<T>, timedOut: () => Error): Promise<T> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#passed = true
        reject(timedOut())
        this.#onPassed?.()
      }, this.msLeft)
      work.then(
        (value) => {
          clearTimeout(timer)
          resolve(value)
        },
        (error: unknown) => {
          clearTimeout(timer)
          reject(error)
        },
      )
    })
  }
}
