import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { fromMysql2, fromPg, fromSqlite, type Driver } from '@hilokit/core'
import { CommandError, usage } from '../errors.ts'
import type { Address, ServerAddress } from './parse-url.ts'
import { readTls } from './tls.ts'

export interface Database {
  readonly driver: Driver
  /** Says which database it is, without the credentials. */
  readonly label: string
  close(): Promise<void> | void
}

interface ConnectOptions {
  readonly cwd: string
  readonly timeoutMs: number
  readonly readOnly: boolean
}

/** Each driver is loaded only when it is needed. */
export function connect(address: Address, options: ConnectOptions): Promise<Database> {
  if (address.dialect === 'sqlite') return openSqlite(address.path, options)
  return address.dialect === 'postgres'
    ? connectPostgres(address, options)
    : connectMysql(address, options)
}

async function connectPostgres(address: ServerAddress, options: ConnectOptions): Promise<Database> {
  const { default: pg } = await import('pg')
  const { host, port, user, password, database, parameters } = address
  const tls = readTls(parameters, options.cwd)
  const pool = new pg.Pool({
    host,
    port,
    user,
    password,
    database,
    max: 1,
    application_name: 'hilokit',
    options: parameters.get('options'),
    connectionTimeoutMillis: options.timeoutMs,
    ssl: tls && {
      ca: tls.ca,
      cert: tls.cert,
      key: tls.key,
      rejectUnauthorized: tls.verify !== 'nothing',
      ...(tls.verify === 'issuer' && { checkServerIdentity: () => undefined }),
    },
  })
  // The next statement reports a lost connection; an unheard event would end the process.
  pool.on('error', () => {})
  await tryConnection(address, pool, () => pool.connect())
  return { driver: fromPg(pool), label: labelOf(address), close: () => pool.end() }
}

async function connectMysql(address: ServerAddress, options: ConnectOptions): Promise<Database> {
  const { host, port, user, password, database, parameters } = address
  if (!database) throw usage('The URL names no database.', 'End it with /database.')
  const { default: mysql } = await import('mysql2/promise')
  const tls = readTls(parameters, options.cwd)
  const pool = mysql.createPool({
    host,
    port,
    user,
    password,
    database,
    connectionLimit: 1,
    socketPath: parameters.get('socketpath') ?? parameters.get('socket'),
    allowPublicKeyRetrieval: parameters.get('allowpublickeyretrieval') === 'true',
    connectTimeout: options.timeoutMs,
    ssl: tls
      ? {
          ca: tls.ca,
          cert: tls.cert,
          key: tls.key,
          rejectUnauthorized: tls.verify !== 'nothing',
          verifyIdentity: tls.verify === 'issuer-and-host',
        }
      : undefined,
  })
  await tryConnection(address, pool, () => pool.getConnection())
  return { driver: fromMysql2(pool), label: labelOf(address), close: () => pool.end() }
}

function labelOf({ dialect, host = 'localhost', port, database = '' }: ServerAddress): string {
  return `${dialect} ${host}${port ? `:${port}` : ''}/${database}`
}

async function tryConnection(
  address: ServerAddress,
  pool: { end(): Promise<void> },
  acquire: () => Promise<{ release(): void }>,
): Promise<void> {
  try {
    const connection = await acquire()
    connection.release()
  } catch (error) {
    await pool.end().catch(() => {})
    const { message, code } = error as NodeJS.ErrnoException
    const reason = (message || code || 'no reason was given').replace(/\.$/, '')
    const problem = `Can't connect to ${labelOf(address)}: ${reason}.`
    throw new CommandError('CANNOT_CONNECT', problem, fixFor(reason))
  }
}

function fixFor(reason: string): string {
  if (reason.includes('allowPublicKeyRetrieval'))
    return 'In the URL, that is ?sslmode=verify-full or ?allowPublicKeyRetrieval=true.'
  if (/certificate|SSL|TLS|secure/i.test(reason))
    return "Name the server's authority with ?sslrootcert=FILE, or choose another sslmode: verify-full, verify-ca, no-verify or disable."
  return 'Check the URL, and that the server is up.'
}

async function openSqlite(typed: string, options: ConnectOptions): Promise<Database> {
  const path = resolve(options.cwd, typed)
  const failed = (problem: string, fix: string): Error =>
    new CommandError('CANNOT_CONNECT', problem, fix)
  // SQLite would create it.
  if (!existsSync(path) || !statSync(path).isFile()) {
    const fix = 'A relative path starts in the current directory, not beside schema.prisma.'
    throw failed(`There is no SQLite file ${path}.`, fix)
  }
  const { DatabaseSync } = await import('node:sqlite').catch(() => {
    throw failed(`Node ${process.versions.node} has no SQLite.`, 'Run this on Node 22.16 or later.')
  })
  try {
    const { readOnly, timeoutMs: timeout } = options
    const database = new DatabaseSync(path, { readOnly, timeout })
    return { driver: fromSqlite(database), label: `sqlite ${path}`, close: () => database.close() }
  } catch (error) {
    throw failed(
      `Can't open ${path}: ${(error as Error).message}.`,
      "Check the file's permissions.",
    )
  }
}
