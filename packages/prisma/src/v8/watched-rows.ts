import type { Row } from '@hilokit/core/adapter'

/** Passes rows on, and failures through `rethrow`. A generator would cost three promises for each row. */
export class WatchedRows implements AsyncIterableIterator<Row> {
  readonly #rows: AsyncGenerator<Row>
  readonly #rethrow: (error: unknown) => never

  constructor(rows: AsyncGenerator<Row>, rethrow: (error: unknown) => never) {
    this.#rows = rows
    this.#rethrow = rethrow
  }

  [Symbol.asyncIterator](): this {
    return this
  }

  next(): Promise<IteratorResult<Row>> {
    return this.#rows.next().catch(this.#rethrow)
  }

  return(value?: unknown): Promise<IteratorResult<Row>> {
    return this.#rows.return(value)
  }

  throw(error?: unknown): Promise<IteratorResult<Row>> {
    return this.#rows.throw(error).catch(this.#rethrow)
  }
}
