import type { Key } from '@hilokit/core/adapter'
import type { Queryable, ResultSet } from '../drivers/driver-adapter.ts'
import type { Filled } from './filler.ts'

export function sendQuery(
  target: Queryable,
  { query, key, reportedId }: Filled,
): Promise<ResultSet> {
  const result = target.queryRaw(query)
  if (!key) return result
  return result.then(
    reportedId === undefined ? undefined : (rows) => ({ ...rows, lastInsertId: reportedId }),
    (error: unknown) => report(key, error),
  )
}

export function sendExecute(
  target: Pick<Queryable, 'executeRaw'>,
  { query, key }: Filled,
): Promise<number> {
  const count = target.executeRaw(query)
  return key ? count.catch((error: unknown) => report(key, error)) : count
}

/** How an adapter reports a broken socket: by a kind, or by the MariaDB connector's own number. */
const LOST = /^(ConnectionClosed|DatabaseNotReachable|450(01|09|13|19|26))$/

function report(key: Key, error: unknown): never {
  const { cause } = error as { readonly cause?: { kind?: string; originalCode?: string } }
  const lost = LOST.test(cause?.originalCode ?? cause?.kind ?? '')
  key.failed(lost ? { code: 'ECONNRESET' } : error)
  throw error
}
