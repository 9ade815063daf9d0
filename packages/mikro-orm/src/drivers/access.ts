import type { Connection, DialectName, Embedded, Server } from '@hilokit/core/adapter'

/** A way to the database, and what it must be told of MikroORM's own connection. */
export type Access = (Server | Embedded) & {
  readonly dialect: DialectName
  /** SQLite: where a statement with no transaction runs, even if the code around it has one. */
  readonly outside?: Connection
  /** Drops what it knows of a connection that MikroORM has closed, or begun a transaction on. */
  forget(): void
}
