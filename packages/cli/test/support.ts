import { randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import {
  createDatabase,
  type DatabaseName,
  type TestDatabase,
} from '@hilokit/conformance/databases'
import { createHiLo, fromMysql2, fromPg, fromSqlite, type HiLoOptions } from '@hilokit/core'
import mysql from 'mysql2/promise'
import pg from 'pg'
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from 'vitest'
import { run } from '../src/program.ts'

export const allFour = ['postgres', 'mysql', 'mariadb', 'sqlite'] as const
export const servers = ['postgres', 'mysql', 'mariadb'] as const
export const fenced = ['mysql', 'mariadb'] as const

export function scratchDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'hilokit-cli-'))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }))
  return directory
}

/** Runs the command in this process, in an empty environment. */
export async function hilokit(args, { env = {}, cwd = import.meta.dirname } = {}) {
  const result = { code: -1, out: '', err: '' }
  const words = typeof args === 'string' ? args.split(' ') : args
  result.code = await run(words, {
    env,
    cwd,
    out: (text) => (result.out += text),
    err: (text) => (result.err += text),
  })
  return result
}

const KEYS = {
  postgres: 'serial PRIMARY KEY',
  mysql: 'int AUTO_INCREMENT PRIMARY KEY',
  sqlite: 'integer PRIMARY KEY AUTOINCREMENT',
}

/** A database that is empty at the start of each test, and an operator's tools for it. */
export function useDatabase(name: DatabaseName) {
  let database: TestDatabase
  beforeAll(async () => void (database = await createDatabase(name)))
  beforeEach(() => database.clear())
  afterAll(() => database.drop())
  return toolsFor(() => database)
}

export function toolsFor(current: () => TestDatabase) {
  const cli = (args, url = current().url) => hilokit(args, { env: { DATABASE_URL: url } })
  const json = async (args, url?) => JSON.parse((await cli(`${args} --json`, url)).out)
  async function sql(...statements) {
    let rows = []
    for (const statement of statements) rows = await current().query(statement)
    return rows
  }

  /** The test servers trade durability for speed, which the doctor rightly reports. */
  const findings = async (args = '', url?) =>
    (await json(`doctor --ignore risky-setting ${args}`.trim(), url)).findings

  async function applyFix({ args, sql: statements = [] }) {
    expect(args ?? statements).not.toEqual([])
    if (args) expect(await cli(args)).toMatchObject({ code: 0, err: '' })
    await sql(...statements)
  }

  return {
    get database() {
      return current()
    },
    cli,
    json,
    sql,
    findings,
    applyFix,

    /** Expects just this finding, applies its fix as the owner, and expects none. */
    async cure(expected, args = '', url?) {
      const found = await findings(args, url)
      expect(found).toMatchObject([expected])
      await applyFix(found[0])
      expect(await findings(args, url)).toEqual([])
    },

    async createTable(table = 'orders', rows = 3) {
      await sql(`CREATE TABLE ${table} (id ${KEYS[current().dialect]}, note varchar(20))`)
      for (let row = 0; row < rows; row++) await sql(`INSERT INTO ${table} (note) VALUES ('old')`)
    },

    /** An insert by a writer that doesn't use hilokit. Gives its id. */
    async insertNatively(table = 'orders') {
      const note = randomBytes(8).toString('hex')
      await sql(`INSERT INTO ${table} (note) VALUES ('${note}')`)
      return (await sql(`SELECT id FROM ${table} WHERE note = '${note}'`))[0].id
    },

    /** A process of the application. */
    app(options: HiLoOptions = {}, url = current().url) {
      const [driver, close] = openDriver(current().dialect, url)
      const ids = createHiLo(driver, options)
      onTestFinished(() => ids.stop().then(close))
      async function insert(table = 'orders') {
        const id = await ids.key(table).next()
        await sql(`INSERT INTO ${table} (id, note) VALUES (${id}, 'new')`)
        return id
      }
      return Object.assign(ids, { insert })
    },

    /** A user with no grants. */
    async createUser(password = 'secret') {
      const user = `app_${randomBytes(4).toString('hex')}`
      const isPostgres = current().dialect === 'postgres'
      // A fresh MariaDB has an anonymous user on localhost, which would win over `%`.
      const host =
        current().name === 'mariadb'
          ? (await sql(`SELECT SUBSTRING_INDEX(USER(), '@', -1) AS host`))[0].host
          : '%'
      const account = isPostgres ? user : `${user}@'${host}'`
      await sql(`CREATE USER ${account} ${isPostgres ? 'PASSWORD' : 'IDENTIFIED BY'} '${password}'`)
      onTestFinished(() =>
        sql(...(isPostgres ? [`DROP OWNED BY ${user}`] : []), `DROP USER ${account}`),
      )
      // MySQL's default way to check a password needs TLS, or this consent.
      const search = isPostgres ? '' : 'allowPublicKeyRetrieval=true'
      const credentials = { username: user, password: encodeURIComponent(password), search }
      return { user, account, url: Object.assign(new URL(current().url), credentials).href }
    },
  }
}

function openDriver(dialect, url) {
  if (dialect === 'sqlite') {
    const database = new DatabaseSync(url, { timeout: 5000 })
    return [fromSqlite(database), () => database.close()]
  }
  if (dialect === 'mysql') {
    const pool = mysql.createPool(url)
    return [fromMysql2(pool), () => pool.end()]
  }
  const pool = new pg.Pool({ connectionString: url }).on('error', () => {})
  return [fromPg(pool), () => pool.end()]
}
