import { fromSqlite, type SqliteDatabase } from '@hilokit/core'
import type { Connection } from '@hilokit/core/adapter'
import { nativeClient } from '../internals.ts'
import type { AdapterKind, ArgumentType, Queryable } from './driver-adapter.ts'

/** One connection for everything: a statement sent outside a transaction joins the open one. */
export const betterSqlite3: AdapterKind = {
  dialect: 'sqlite',
  access(adapter) {
    const { query, inTransaction } = fromSqlite(nativeClient<SqliteDatabase>(adapter)).connection
    const connection = { query, inTransaction }
    return { root: connection, connectionOf: () => connection }
  },
}

/** A statement sent outside a transaction waits until the open one has ended. */
export const libsql: AdapterKind = {
  dialect: 'sqlite',
  access: (adapter) => ({
    root: through(adapter, () => false),
    connectionOf(transaction) {
      const native = nativeClient<{ readonly closed: boolean }>(transaction)
      return through(transaction, () => !native.closed)
    },
  }),
}

const AS_GIVEN: ArgumentType = { scalarType: 'unknown', arity: 'scalar' }

function through(queryable: Queryable, inTransaction: () => boolean): Connection {
  return {
    inTransaction,
    async query(sql, args) {
      const argTypes = args.map(() => AS_GIVEN)
      const { columnNames, rows } = await queryable.queryRaw({ sql, args, argTypes })
      return {
        rows: rows.map((row) => Object.fromEntries(columnNames.map((name, at) => [name, row[at]]))),
      }
    },
  }
}
