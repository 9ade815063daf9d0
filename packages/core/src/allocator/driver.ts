import type { Connection, Embedded, Server } from '../sql/connection.ts'
import type { Dialect, DialectName } from '../sources/dialect.ts'

/** How hilokit reaches one database. `Native` is what the application runs a transaction on. */
export type Driver<Native = never> = (Server | Embedded) & {
  readonly dialect: DialectName | Dialect
  /** Wraps the connection or transaction that `ids.in()` was given. */
  bind?(native: Native): Connection
}
