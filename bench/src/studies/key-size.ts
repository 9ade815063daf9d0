// A million rows under integer and UUIDv7 keys: the time to load them, and the space they take.

import * as kit from '@hilokit/core'
import type { Dialect, TestDatabase } from '@hilokit/conformance/databases'
import { uuidv7 } from 'uuidv7'
import type { Database, Keys } from '../app.ts'
import { plainDrivers } from '../apps/plain-drivers.ts'
import { item, times } from '../rows.ts'
import type { Place } from '../side.ts'
import { checkRows, createTables } from '../tables.ts'

export interface KeySizeResult extends Bytes {
  readonly database: Database
  readonly keys: Keys
  readonly seconds: number
}

interface Bytes {
  readonly table: number
  readonly indexes: number
}

const ROWS = 1_000_000
const BATCH = 2000
const KEYS: readonly Keys[] = ['stock', 'hilokit', 'uuid']

const SIZES: Record<Dialect, readonly string[]> = {
  postgres: ["SELECT pg_table_size('items') AS rows_size, pg_indexes_size('items') AS index_size"],
  mysql: [
    'ANALYZE TABLE items',
    `SELECT data_length AS rows_size, index_length AS index_size FROM information_schema.tables
     WHERE table_schema = DATABASE() AND table_name = 'items'`,
  ],
  sqlite: [
    `SELECT sum(pgsize) FILTER (WHERE type = 'table') AS rows_size,
       sum(pgsize) FILTER (WHERE type = 'index') AS index_size
     FROM dbstat JOIN sqlite_schema USING (name) WHERE tbl_name = 'items'`,
  ],
}

async function bytesOf(database: TestDatabase): Promise<Bytes> {
  let rows: Record<string, number>[] = []
  for (const sql of SIZES[database.dialect]) rows = await database.query(sql)
  return { table: rows[0]!.rows_size!, indexes: rows[0]!.index_size! }
}

function insertSql(keys: readonly (number | string)[] | undefined): string {
  const rows = times(BATCH, item).map(
    ({ label, quantity }, index) => `(${keys ? `${keys[index]}, ` : ''}'${label}', ${quantity})`,
  )
  return `INSERT INTO items (${keys ? 'id, ' : ''}label, quantity) VALUES ${rows.join(', ')}`
}

export async function keySizes({ database, server }: Place): Promise<KeySizeResult[]> {
  const sides = await Promise.all(
    KEYS.map(async (keys) => ({ keys, ms: 0, tables: await createTables(database, server, keys) })),
  )
  const { dialect, url } = sides[KEYS.indexOf('hilokit')]!.tables
  const driver = plainDrivers[dialect](url)
  const ids = kit.createHiLo(driver.forHiLo(kit), { include: ['items'], adopt: true })
  await ids.start()
  const batchOf = {
    stock: () => undefined,
    hilokit: () => ids.key('items').take(BATCH),
    uuid: () => times(BATCH, () => `'${uuidv7()}'`),
  }

  for (let stored = 0; stored < ROWS; stored += BATCH) {
    for (const side of sides) {
      const startedAt = performance.now()
      await side.tables.query(insertSql(await batchOf[side.keys]()))
      side.ms += performance.now() - startedAt
    }
  }
  await ids.stop()
  await driver.close()

  const results: KeySizeResult[] = []
  for (const { keys, ms, tables } of sides) {
    await checkRows(tables, { items: ROWS })
    results.push({ database, keys, seconds: ms / 1000, ...(await bytesOf(tables)) })
    await tables.drop()
  }
  return results
}
