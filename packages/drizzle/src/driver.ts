import type { Access } from './drivers/access.ts'
import type { Transactions } from './drivers/transactions.ts'
import { drizzlePostgres } from './drivers/drizzle-postgres.ts'
import { libsql, pglite, syncSqlite } from './drivers/embedded.ts'
import { mysql2, unwrap, type PromiseClient } from './drivers/mysql2.ts'
import { nodePostgres } from './drivers/node-postgres.ts'
import { postgresJs } from './drivers/postgres-js.ts'
import { unsupportedDriver } from './errors.ts'
import { kindOf, type Session } from './internals.ts'

/** By the name of Drizzle's session class, which says what kind of client the session has. */
const DRIVERS: Readonly<Record<string, (client: never, transactions: Transactions) => Access>> = {
  BetterSQLiteSession: syncSqlite,
  LibSQLSession: libsql,
  MySql2Session: mysql2,
  NodePgSession: nodePostgres,
  NodeSQLiteSession: syncSqlite,
  PgliteSession: pglite,
  PostgresJsSession: postgresJs,
  PostgresSession: drizzlePostgres,
}

/** The same object for every db on one client. Drizzle may wrap that of mysql2 anew for each. */
export function clientOf(session: Session): object {
  return kindOf(session) === 'MySql2Session'
    ? unwrap(session.client as PromiseClient)
    : (session.client ?? {})
}

export function accessTo(session: Session, transactions: Transactions): Access {
  // In 1.0.0-rc.6 the session of node:sqlite carries the name of sql.js's.
  const kind = 'isTransaction' in (session.client ?? {}) ? 'NodeSQLiteSession' : kindOf(session)
  const open = DRIVERS[kind]
  if (!open) throw unsupportedDriver(kind)
  return open(session.client as never, transactions)
}
