import { defineSeries } from '@hilokit/core'
import { expect, vi } from 'vitest'

export const invoice = defineSeries({ name: 'invoice', format: 'I-{###}' })
export const receipt = defineSeries({ name: 'receipt', format: 'R-{###}' })
export const ROLLBACK = { end: 'ROLLBACK' }

/** One number in a transaction of its own. */
export function draw(app, series = invoice, options = undefined) {
  return app.transaction(({ ids }) => ids.nextNumber(series, options))
}

/** The statements that `work` sends, given a connection that stands in for the caller's. */
export async function statementsOf(connection, work) {
  const query = vi.fn(connection.query)
  await work({ ...connection, query })
  return query.mock.calls.map(([sql]) => sql)
}

/** Takes a number and keeps the transaction open until the returned function is called. */
export async function hold(app, series = invoice, how = undefined) {
  const [taken, released] = [Promise.withResolvers(), Promise.withResolvers()]
  const ended = app.transaction(async ({ ids }) => {
    taken.resolve(await ids.nextNumber(series))
    await released.promise
  }, how)
  expect(await Promise.race([taken.promise, ended])).toBeTypeOf('string')
  return () => (released.resolve(), ended)
}
