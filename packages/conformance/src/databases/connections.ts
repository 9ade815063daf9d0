import type { PGlite } from '@electric-sql/pglite'
import Sqlite from 'better-sqlite3'
import mysql from 'mysql2/promise'
import pg from 'pg'
import type { ServerName } from './names.ts'

export type Row = Record<string, unknown>

/** One session of the native driver. It bypasses hilokit. */
export interface Connection {
  /**
   * Runs one statement, with the database's own placeholders (`$1` or `?`). On every database an
   * integer comes back as a number where that is exact, and as a bigint past 2^53.
   */
  query<R = Row>(sql: string, params?: readonly unknown[]): Promise<R[]>
  close(): Promise<void>
}

function exactInteger(value: string | bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : BigInt(value)
}

/** The next query reports a lost connection; an unheard error event would end the process. */
function ignoreIdleError(): void {}

async function connectPostgres(url: string): Promise<Connection> {
  const client = new pg.Client(url)
  client.setTypeParser(pg.types.builtins.INT8, exactInteger)
  client.on('error', ignoreIdleError)
  await client.connect()
  return {
    query: async (sql, params = []) => (await client.query(sql, [...params])).rows,
    close: () => client.end(),
  }
}

async function connectMysql(url: string): Promise<Connection> {
  const connection = await mysql.createConnection({
    uri: url,
    supportBigNumbers: true,
    typeCast(field, next) {
      if (field.type !== 'LONGLONG') return next()
      const digits = field.string()
      return digits === null ? null : exactInteger(digits)
    },
  })
  connection.on('error', ignoreIdleError)
  return {
    async query<R>(sql: string, params: readonly unknown[] = []) {
      const [result] = await connection.query(sql, [...params])
      return Array.isArray(result) ? (result as R[]) : []
    },
    close: () => connection.end(),
  }
}

export function connectServer(name: ServerName, url: string): Promise<Connection> {
  return name === 'postgres' ? connectPostgres(url) : connectMysql(url)
}

export function connectSqlite(path: string): Connection {
  const database = new Sqlite(path).defaultSafeIntegers()
  return {
    async query<R>(sql: string, params: readonly unknown[] = []) {
      const statement = database.prepare<unknown[], Row>(sql)
      if (!statement.reader) {
        statement.run(...params)
        return []
      }
      const rows = statement.all(...params)
      for (const row of rows) {
        for (const [column, value] of Object.entries(row)) {
          if (typeof value === 'bigint') row[column] = exactInteger(value)
        }
      }
      return rows as R[]
    },
    close: async () => void database.close(),
  }
}

/** PGlite has a single session, which all its connections share and which outlives them. */
export function connectPglite(instance: PGlite): Connection {
  return {
    query: async <R>(sql: string, params: readonly unknown[] = []) =>
      (await instance.query<R>(sql, [...params])).rows,
    close: async () => {},
  }
}

/** Runs one statement on a connection of its own. */
export async function queryOnce(name: ServerName, url: string, sql: string): Promise<void> {
  const connection = await connectServer(name, url)
  try {
    await connection.query(sql)
  } finally {
    await connection.close()
  }
}
