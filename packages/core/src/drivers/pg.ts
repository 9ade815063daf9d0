import { errorMonitor } from 'node:events'
import type { Driver } from '../allocator/driver.ts'
import { invalidArgument } from '../errors/usage.ts'
import type { Connection, OwnConnection, Row } from '../sql/connection.ts'

/** The slice of a pg `Client` or `PoolClient` that hilokit uses. */
export interface PgClient {
  query(sql: string, parameters?: unknown[]): Promise<{ rows: Row[] }>
  getTransactionStatus?(): string | null
}

/** The slice of a pg `Pool` that hilokit uses. */
export interface PgPool {
  readonly options: { readonly max?: number | undefined }
  readonly totalCount: number
  readonly idleCount: number
  readonly waitingCount: number
  readonly ending: boolean
  connect(): Promise<PgClient & { release(destroy?: boolean): void }>
}

interface Emitter {
  on(event: string | symbol, listener: (...values: unknown[]) => void): unknown
  off(event: string | symbol, listener: (...values: unknown[]) => void): unknown
  listeners(event: string): ((...values: unknown[]) => void)[]
}

interface Session extends PgClient, Emitter {
  readonly connection?: { readonly stream?: { destroy(): void } }
  connect(): Promise<unknown>
  end(): Promise<void>
  release(destroy?: boolean): void
  ref?(): void
  unref?(): void
}

type SessionClass = new (settings: object) => Session

interface PoolInternals extends PgPool, Emitter {
  readonly Client: SessionClass
  readonly options: PgPool['options'] & { onConnect?(client: Session): unknown }
}

interface ClientInternals {
  readonly constructor: SessionClass
  readonly connectionParameters: { readonly password?: unknown; readonly ssl?: unknown }
}

/** A failure also rejects the statement in flight; an unheard 'error' event would end the process. */
function ignore(): void {}

/** hilokit on node-postgres. Refills borrow a free connection, or use one more beside the pool. */
export function fromPg(pool: PgPool | PgClient): Driver<PgClient> {
  const base = { dialect: 'postgres', bind: pgConnection } as const
  if (isObjectWith(pool, 'connectionParameters')) {
    const { constructor: Client, connectionParameters } = pool as unknown as ClientInternals
    // The password isn't enumerable.
    const settings = { ...connectionParameters, password: connectionParameters.password }
    return { ...base, open: () => open(new Client(settings)) }
  }
  if (!isObjectWith(pool, 'totalCount'))
    throw invalidArgument("fromPg's argument", pool, 'a pg Pool or Client')
  const internals = pool as PoolInternals
  return {
    ...base,
    open: () =>
      open(new internals.Client(internals.options), async (client) => {
        // They may set the role or the search path that the application relies on.
        await internals.options.onConnect?.(client)
        for (const listener of internals.listeners('connect')) listener.call(pool, client)
      }),
    borrow: () => (hasFreeConnection(internals) ? borrow(internals) : undefined),
    watch(onConnectionLost) {
      internals.on(errorMonitor, onConnectionLost)
      return () => void internals.off(errorMonitor, onConnectionLost)
    },
  }
}

/** A client that the application holds, as hilokit sees it. */
export function pgConnection(client: PgClient): Connection {
  if (!isObjectWith(client, 'query') || 'totalCount' in client) {
    throw invalidArgument(
      'The connection',
      client,
      'the client that the transaction runs on, not its pool',
    )
  }
  return {
    query: (sql, parameters) => client.query(sql, [...parameters]),
    inTransaction: () => client.getTransactionStatus?.() !== 'I',
  }
}

function isObjectWith(value: unknown, property: string): boolean {
  return typeof value === 'object' && value !== null && property in value
}

function hasFreeConnection({
  ending,
  idleCount,
  totalCount,
  waitingCount,
  options,
}: PgPool): boolean {
  return !ending && idleCount + (options.max ?? 0) - totalCount > waitingCount
}

async function borrow(pool: PgPool): Promise<OwnConnection> {
  const client = (await pool.connect()) as Session
  client.on('error', ignore)
  return {
    query: (sql, parameters) => client.query(sql, [...parameters]),
    close() {
      client.off('error', ignore)
      client.release()
    },
    destroy() {
      client.release(true)
      client.connection?.stream?.destroy()
    },
  }
}

async function open(
  client: Session,
  prepare?: (client: Session) => Promise<void>,
): Promise<OwnConnection> {
  const destroy = (): void => {
    client.end().catch(ignore)
    client.connection?.stream?.destroy()
  }
  client.on('error', ignore)
  try {
    const connecting = client.connect()
    // The deadline's timer keeps the process alive meanwhile; a peer that never answers must not.
    client.unref?.()
    await connecting
    await prepare?.(client)
  } catch (error) {
    destroy()
    throw error
  }
  return {
    query: (sql, parameters) => client.query(sql, [...parameters]),
    close: () => client.end(),
    destroy,
    keepAlive: (alive) => (alive ? client.ref?.() : client.unref?.()),
  }
}
