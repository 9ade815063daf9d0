import {
  createDatabase,
  type DatabaseName,
  type TestDatabase,
} from '@hilokit/conformance/databases'
import { describeEach } from '@hilokit/conformance/databases/vitest'
import { dialects } from '@hilokit/core/adapter'
import { sql } from 'drizzle-orm'
import * as mysql from 'drizzle-orm/mysql-core'
import * as pg from 'drizzle-orm/pg-core'
import * as sqlite from 'drizzle-orm/sqlite-core'
import { afterAll, beforeAll, beforeEach, describe, onTestFinished } from 'vitest'
import { getHiLo, hilo, hiloId } from '../src/index.ts'
import { connect, isSynchronous, line, type DriverName } from './clients.ts'

export { line }

const kinds = {
  postgres: {
    table: pg.pgTable,
    creator: pg.pgTableCreator,
    key: () => pg.serial().primaryKey(),
    int: pg.integer,
    text: pg.text,
    json: pg.jsonb,
    customType: pg.customType,
    keySql: 'serial PRIMARY KEY',
    textSql: 'text',
  },
  mysql: {
    table: mysql.mysqlTable,
    creator: mysql.mysqlTableCreator,
    key: () => mysql.int().autoincrement().primaryKey(),
    int: mysql.int,
    text: () => mysql.varchar({ length: 100 }),
    json: mysql.json,
    customType: mysql.customType,
    keySql: 'int AUTO_INCREMENT PRIMARY KEY',
    textSql: 'varchar(100)',
  },
  sqlite: {
    table: sqlite.sqliteTable,
    creator: sqlite.sqliteTableCreator,
    key: () => sqlite.integer().primaryKey({ autoIncrement: true }),
    int: sqlite.integer,
    text: sqlite.text,
    json: () => sqlite.text({ mode: 'json' }),
    customType: sqlite.customType,
    keySql: 'integer PRIMARY KEY AUTOINCREMENT',
    textSql: 'text',
  },
}

type Cell = [DriverName, DatabaseName]

const only1 = (cell: Cell): Cell[] => (line === '1.0' ? [cell] : [])

export const postgresCells: Cell[] = [
  ['pg', 'postgres'],
  ['pg client', 'postgres'],
  ['postgres.js', 'postgres'],
  ['pglite', 'pglite'],
  ...only1(['drizzle postgres', 'postgres']),
]
export const mysqlCells: Cell[] = [
  ['mysql2', 'mysql'],
  ['mysql2 connection', 'mariadb'],
]
export const sqliteCells: Cell[] = [
  ['better-sqlite3', 'sqlite'],
  ['libsql', 'sqlite'],
  ...only1(['node:sqlite', 'sqlite']),
]
/** One driver for each dialect. */
export const dialectCells: Cell[] = [
  ['pg', 'postgres'],
  ['mysql2', 'mysql'],
  ['better-sqlite3', 'sqlite'],
]
export const everyCell = [...postgresCells, ...mysqlCells, ...sqliteCells]

function benchFor(driver: DriverName, name: DatabaseName) {
  const dialect = { pglite: 'postgres', mariadb: 'mysql' }[name] ?? name
  const kind = kinds[dialect]
  const { table, key, text } = kind
  let database: TestDatabase

  beforeAll(async () => {
    database = await createDatabase(name)
    if (name === 'sqlite') await database.query('PRAGMA synchronous = OFF')
  })
  afterAll(() => database?.drop())
  beforeEach(async () => {
    await database.clear()
    await bench.create('items', `name ${kind.textSql} UNIQUE`, `note ${kind.textSql}`)
    if (dialect === 'mysql') await bench.createCounters()
  })

  const bench = {
    driver,
    dialect,
    kind,
    synchronous: isSynchronous(driver),
    items: table('items', { id: key().$defaultFn(hiloId), name: text(), note: text() }),
    stockItems: table('items', { id: key(), name: text(), note: text() }),
    /** The statements that Drizzle has logged since `open`. */
    log: [] as string[],
    get database() {
      return database
    },
    query: (text: string) => database.query(text),
    create: (tableName: string, ...columns: string[]) =>
      database.query(`CREATE TABLE ${tableName} (id ${kind.keySql}, ${columns.join(', ')})`),
    async createCounters() {
      for (const each of dialects[dialect].counterSql.definition('hilokit_counters'))
        await database.query(each)
    },
    async stock(config = {}) {
      const logger = { logQuery: (text) => bench.log.push(text) }
      const { db, close } = await connect(driver, database, 3, { logger, ...config })
      bench.log.length = 0
      onTestFinished(async () => void (await close()))
      return db
    },
    /** A cold db. On MySQL the given tables are adopted. */
    async open(options = {}, config = {}, tables = [bench.items]) {
      const db = hilo(await bench.stock(config), { adopt: dialect === 'mysql', ...options })
      if (dialect === 'mysql') await getHiLo(db).start({ tables })
      return db
    },
    /** A db that holds 2 to 100, while the database's own next id is past 100. */
    async warm(options = {}) {
      const db = await bench.open({ blockSize: 100, ...options })
      await getHiLo(db).key(bench.items).next()
      return db
    },
    raw: (db, text) => (dialect === 'sqlite' ? db.run(sql.raw(text)) : db.execute(sql.raw(text))),
    rows: (tableName = 'items', columns = 'id, name') =>
      database.query(`SELECT ${columns} FROM ${tableName} ORDER BY id`),
    ids: async (tableName = 'items') => (await bench.rows(tableName, 'id')).map(({ id }) => id),
    withIds: (query, { id } = bench.items) =>
      dialect === 'mysql' ? query.$returningId() : query.returning({ id }),
  }
  return bench
}

export type Bench = ReturnType<typeof benchFor>

/** Declares a suite per driver. Each test starts with an empty table `items` and nothing else. */
export function onEach(cells: readonly Cell[], suite: (bench: Bench) => void): void {
  for (const [driver, database] of cells)
    describe(driver, () => describeEach([database], (name) => suite(benchFor(driver, name))))
}

export function named(count: number, prefix = 'n') {
  return Array.from({ length: count }, (_, index) => ({ name: `${prefix}${index}` }))
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
}

/** Drizzle's calls throw at once on some drivers, and reject on others. */
export async function failureOf(call: () => unknown) {
  try {
    await call()
  } catch (error) {
    return error
  }
  throw new Error('The call succeeded.')
}
