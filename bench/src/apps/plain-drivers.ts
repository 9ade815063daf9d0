import type * as HiLoKit from '@hilokit/core'
import Sqlite from 'better-sqlite3'
import mysql from 'mysql2/promise'
import pg from 'pg'
import { POOL_SIZE, type Target } from '../app.ts'

/** Gives the next document number inside the transaction on `connection`. */
export type Numberer = (connection: never) => string | Promise<string>

export interface PlainDriver {
  forHiLo(kit: typeof HiLoKit): HiLoKit.Driver
  /** The one-statement upsert that a careful application would write for itself. */
  readonly byHand: Numberer
  /** Takes a number and stores a row with it, in one transaction. */
  storeDocument(number: Numberer): unknown
  close(): unknown
}

const INSERT = 'INSERT INTO items (label, quantity) VALUES'
const ON_CONFLICT = 'ON CONFLICT (name) DO UPDATE SET value = series.value + 1 RETURNING value'

/** It also names the counter, which so restarts each year. */
function prefix(): string {
  return `INV-${new Date().getUTCFullYear()}-`
}

function format(value: unknown): string {
  return prefix() + String(value).padStart(7, '0')
}

interface Pooled {
  query(sql: string, values?: unknown[]): Promise<unknown>
  release(): void
}

async function storeOn(connection: Pooled, placeholder: string, number: Numberer): Promise<void> {
  await connection.query('BEGIN')
  await connection.query(`${INSERT} (${placeholder}, 1)`, [await number(connection as never)])
  await connection.query('COMMIT')
  connection.release()
}

export const plainDrivers: Record<Target['dialect'], (url: string) => PlainDriver> = {
  postgres(connectionString) {
    const pool = new pg.Pool({ connectionString, max: POOL_SIZE })
    const upsert = `INSERT INTO series VALUES ($1, 1) ${ON_CONFLICT}`
    return {
      forHiLo: ({ fromPg }) => fromPg(pool),
      byHand: async (client: pg.PoolClient) =>
        format((await client.query(upsert, [prefix()])).rows[0].value),
      storeDocument: async (number) => storeOn(await pool.connect(), '$1', number),
      close: () => pool.end(),
    }
  },
  mysql(uri) {
    const pool = mysql.createPool({ uri, connectionLimit: POOL_SIZE })
    const upsert =
      'INSERT INTO series VALUES (?, LAST_INSERT_ID(1)) ' +
      'ON DUPLICATE KEY UPDATE value = LAST_INSERT_ID(value + 1)'
    return {
      forHiLo: ({ fromMysql2 }) => fromMysql2(pool),
      byHand: async (connection: mysql.PoolConnection) =>
        format((await connection.query<mysql.ResultSetHeader>(upsert, [prefix()]))[0].insertId),
      storeDocument: async (number) => storeOn(await pool.getConnection(), '?', number),
      close: () => pool.end(),
    }
  },
  sqlite(file) {
    const db = new Sqlite(file)
    const upsert = db.prepare(`INSERT INTO series VALUES (?, 1) ${ON_CONFLICT}`).pluck()
    const insert = db.prepare(`${INSERT} (?, 1)`)
    return {
      forHiLo: ({ fromSqlite }) => fromSqlite(db),
      byHand: () => format(upsert.get(prefix())),
      storeDocument: db.transaction((number: Numberer) => insert.run(number(db as never))),
      close: () => db.close(),
    }
  },
}
