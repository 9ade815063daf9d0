import { randomBytes } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { PGlite } from '@electric-sql/pglite'
import {
  connectPglite,
  connectServer,
  connectSqlite,
  queryOnce,
  type Connection,
} from './connections.ts'
import { dialects, serverUrl, type DatabaseName, type Dialect, type ServerName } from './names.ts'

export interface TestDatabase {
  readonly name: DatabaseName
  readonly dialect: Dialect
  /** For SQLite the file's path. Empty for PGlite, which has an `instance` instead. */
  readonly url: string
  readonly instance?: PGlite
  query: Connection['query']
  /** Opens another session. `drop()` closes it if the test has not. */
  connect(): Promise<Connection>
  quote(identifier: string): string
  /** Empties the database, much faster than making another. Open transactions would block it. */
  clear(): Promise<void>
  drop(): Promise<void>
}

/** What differs between the databases. */
interface Storage extends Pick<TestDatabase, 'url' | 'instance' | 'connect'> {
  clear(connection: Connection): Promise<void>
  remove(): Promise<void>
}

/** Makes an empty database: on the run's shared server, or on the one whose URL is given. */
export async function createDatabase(name: DatabaseName, server?: string): Promise<TestDatabase> {
  const storage = await createStorage(name, server)
  const open = new Set<Connection>()

  async function connect(): Promise<Connection> {
    const connection = await storage.connect()
    open.add(connection)
    return {
      query: connection.query,
      async close() {
        if (open.delete(connection)) await connection.close()
      },
    }
  }

  const main = await connect()
  return {
    name,
    dialect: dialects[name],
    url: storage.url,
    instance: storage.instance,
    query: main.query,
    connect,
    quote: (identifier) => quote(identifier, dialects[name] === 'mysql' ? '`' : '"'),
    clear: () => storage.clear(main),
    async drop() {
      // A test may have killed these sessions, and then closing them fails.
      await Promise.allSettled([...open].map((connection) => connection.close()))
      open.clear()
      await storage.remove()
    },
  }
}

function createStorage(name: DatabaseName, server?: string): Promise<Storage> {
  if (name === 'sqlite') return createSqlite()
  if (name === 'pglite') return createPglite()
  return createOnServer(name, server ?? serverUrl(name))
}

async function createOnServer(name: ServerName, server: string): Promise<Storage> {
  const database = `hilokit_test_${randomBytes(6).toString('hex')}`
  const url = Object.assign(new URL(server), { pathname: `/${database}` }).href
  const create = `CREATE DATABASE ${database}`
  const drop = `DROP DATABASE IF EXISTS ${database}`
  const connect = (): Promise<Connection> => connectServer(name, url)

  await queryOnce(name, server, create)
  if (name === 'postgres') {
    const remove = (): Promise<void> => queryOnce(name, server, `${drop} WITH (FORCE)`)
    return { url, connect, clear: clearPostgres, remove }
  }
  return {
    url,
    connect,
    async clear(connection) {
      for (const sql of [drop, create, `USE ${database}`]) await connection.query(sql)
    },
    remove: () => queryOnce(name, server, drop),
  }
}

async function createSqlite(): Promise<Storage> {
  const directory = await mkdtemp(join(tmpdir(), 'hilokit-sqlite-'))
  const url = join(directory, 'test.db')
  return {
    url,
    connect: async () => connectSqlite(url),
    clear: clearSqlite,
    remove: () => rm(directory, { recursive: true, force: true }),
  }
}

async function createPglite(): Promise<Storage> {
  const { PGlite } = await import('@electric-sql/pglite')
  const instance = await PGlite.create()
  return {
    url: '',
    instance,
    connect: async () => connectPglite(instance),
    clear: clearPostgres,
    async remove() {
      // Some ORMs close the instance that they were given.
      if (!instance.closed) await instance.close()
    },
  }
}

async function clearPostgres({ query }: Connection): Promise<void> {
  const schemas = await query<{ name: string }>(
    `SELECT nspname AS name FROM pg_namespace WHERE nspname !~ '^(pg_|information_schema$)'`,
  )
  for (const { name } of schemas) await query(`DROP SCHEMA ${quote(name)} CASCADE`)
  await query('CREATE SCHEMA public')
  await query('GRANT USAGE ON SCHEMA public TO PUBLIC')
}

async function clearSqlite({ query }: Connection): Promise<void> {
  const objects = await query<{ type: string; name: string }>(
    `SELECT type, name FROM sqlite_schema
     WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'`,
  )
  await query('PRAGMA foreign_keys = OFF')
  for (const { type, name } of objects) await query(`DROP ${type} IF EXISTS ${quote(name)}`)
  await query('PRAGMA foreign_keys = ON')
}

function quote(identifier: string, mark = '"'): string {
  return mark + identifier.replaceAll(mark, mark + mark) + mark
}
