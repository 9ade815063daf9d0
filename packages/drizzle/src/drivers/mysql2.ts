import { fromMysql2, type Mysql2Client } from '@hilokit/core'
import { mysql2Connection } from '@hilokit/core/adapter'
import { sharedWith, stopAfterEnd, type Access, type Endable } from './access.ts'
import type { Transactions } from './transactions.ts'

/** Drizzle's session always has the promise API, which wraps the callback one. */
export interface PromiseClient extends Mysql2Client, Endable {
  readonly pool?: Endable
  readonly connection?: Endable
}

export function unwrap(client: PromiseClient): Endable {
  return client.pool ?? client.connection ?? client
}

export function mysql2(client: PromiseClient, transactions: Transactions): Access {
  const pinned = !client.pool
  return {
    driver: { ...fromMysql2(client), dialect: 'mysql' },
    connection: pinned ? sharedWith(transactions, mysql2Connection(client)) : undefined,
    pinned,
    connectionOf: (session) => mysql2Connection(session.client as Mysql2Client),
    stopOnClose: (allocator) => stopAfterEnd(unwrap(client), allocator, true),
  }
}
