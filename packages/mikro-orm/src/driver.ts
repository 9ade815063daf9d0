import { fromMysql2, fromPg, type Mysql2Client, type PgPool } from '@hilokit/core'
import {
  unsupportedDatabase,
  type Connection,
  type DialectName,
  type Embedded,
  type OwnConnection,
  type Parameter,
  type Result,
  type Server,
} from '@hilokit/core/adapter'
import { poolHidden } from './errors.ts'
import {
  compiled,
  wrap,
  type CompiledQuery,
  type ConnectionSettings,
  type Executor,
  type SqlConnection,
  type SqlDriver,
} from './internals.ts'

/** A way to the database, and what it must be told of MikroORM's own connection. */
export type Access = (Server | Embedded) & {
  readonly dialect: DialectName
  /** SQLite: where a statement with no transaction runs, even if the code around it has one. */
  readonly outside?: Connection
  /** Drops what it knows of a connection that MikroORM has closed, or begun a transaction on. */
  forget(): void
}

export function dialectOf(driver: SqlDriver): DialectName {
  if (driver.dependencies.includes('pg')) return 'postgres'
  if (driver.dependencies.includes('mysql2')) return 'mysql'
  if (driver.connection.attachDatabases) return 'sqlite'
  throw unsupportedDatabase(driver.constructor.name)
}

/** A transaction as hilokit sees it. */
class Transaction implements Connection {
  readonly #ctx: Executor
  /** The latest statement, until it has been answered. */
  unanswered: Promise<unknown> | undefined

  constructor(ctx: Executor) {
    this.#ctx = ctx
  }

  async query(sql: string, parameters: readonly Parameter[]): Promise<Result> {
    const result = (this.unanswered = this.#ctx.executeQuery(compiled(sql, parameters)))
    try {
      return await result
    } finally {
      if (this.unanswered === result) this.unanswered = undefined
    }
  }

  inTransaction(): boolean {
    return !this.#ctx.isCommitted && !this.#ctx.isRolledBack
  }
}

const transactions = new WeakMap<Executor, Transaction>()

/** The same object for the whole of a transaction, which keeps its document numbers in order. */
export function connectionOf(ctx: Executor | undefined): Connection | undefined {
  return ctx && transactionOf(ctx)
}

function transactionOf(ctx: Executor): Transaction {
  let transaction = transactions.get(ctx)
  if (!transaction) transactions.set(ctx, (transaction = new Transaction(ctx)))
  return transaction
}

/** Each savepoint has a `ctx` of its own, which on older Kysely never learns of the COMMIT. */
export function followSavepoints(connection: SqlConnection): void {
  wrap(connection, 'begin', (begin) => (options) => {
    const begun = begin.call(connection, options)
    const outer = options?.ctx
    if (!outer) return begun
    return begun.then((savepoint) => {
      transactions.set(savepoint, transactionOf(outer))
      return savepoint
    })
  })
}

/**
 * Older Kysely lets a COMMIT overtake the statements that wait their turn, and one of them may be
 * giving back document numbers that timed out.
 */
export function beforeCommit(ctx: Executor): Promise<void> | undefined {
  const ignore = (): void => {}
  return transactions.get(ctx)?.unanswered?.then(ignore, ignore)
}

/**
 * SQLite's one connection is behind a mutex that a transaction holds until it ends. A caller outside
 * must queue there, or another's rollback would undo its reservation; a caller inside must not.
 */
export function sqliteAccess(
  connection: SqlConnection,
  ambient: () => Executor | undefined,
): Access {
  // A BEGIN in raw SQL takes no mutex, and only some SQLite drivers can tell that one is open.
  let begunByHand = false
  const current = (): Connection | undefined => {
    const transaction = connectionOf(ambient())
    return transaction?.inTransaction() ? transaction : undefined
  }
  const run: Connection['query'] = async (sql, parameters) => {
    await connection.ensureConnection()
    const kysely = connection.getClient()
    return kysely.connection().execute(async (only) => {
      begunByHand = await refusesBegin(only)
      return only.executeQuery(compiled(sql, parameters))
    })
  }
  // The mutex isn't fair, and callers are promised their ids in order.
  let last: Promise<unknown> = Promise.resolve()
  const queued: Connection['query'] = (sql, parameters) => {
    const result = last.then(() => run(sql, parameters))
    last = result.catch(() => {})
    return result
  }
  return {
    dialect: 'sqlite',
    forget: () => void (begunByHand = false),
    outside: { query: queued, inTransaction: () => begunByHand },
    connection: {
      query: (sql, parameters) => current()?.query(sql, parameters) ?? queued(sql, parameters),
      inTransaction: () => begunByHand || current() !== undefined,
    },
  }
}

async function refusesBegin(only: Executor): Promise<boolean> {
  try {
    await only.executeQuery(compiled('BEGIN'))
  } catch {
    return true
  }
  await only.executeQuery(compiled('COMMIT'))
  return false
}

/** MikroORM makes its pool when it first connects, and a new one each time that it reconnects. */
export function serverAccess(
  dialect: 'postgres' | 'mysql',
  connection: SqlConnection,
  settings: ConnectionSettings,
  given: PgPool | Mysql2Client | undefined,
): Access {
  let loaded: { readonly pool: unknown; readonly server: Server } | undefined

  async function load(): Promise<NonNullable<typeof loaded>> {
    await connection.ensureConnection()
    const pool = given ?? (await connection.getNativeClient().catch(() => undefined))
    if (!pool) throw poolHidden()
    const driver = dialect === 'mysql' ? fromMysql2(pool as Mysql2Client) : fromPg(pool as PgPool)
    return (loaded ??= { pool, server: driver as Server })
  }

  async function open(): Promise<OwnConnection> {
    const { pool, server } = await load()
    if (dialect === 'mysql' && !given) await renewPassword(pool as Mysql2Pool, settings)
    return prepare(await server.open(), settings, dialect)
  }

  // Kysely runs these hooks, so a connection taken from the pool behind its back has missed them.
  const hooked =
    settings.onCreateConnection ??
    settings.onReserveConnection ??
    settings.sessionContext === 'connection'
  const borrow: Server['borrow'] = () =>
    loaded ? loaded.server.borrow?.() : load().then(() => borrow!() ?? open())

  return {
    dialect,
    open,
    ...(dialect === 'postgres' && !hooked && { borrow }),
    forget: () => void (loaded = undefined),
    watch(onConnectionLost) {
      // A failure to load is met again, and reported, by the first reservation.
      const watching = load().then(
        ({ server }) => server.watch?.(onConnectionLost),
        () => undefined,
      )
      return () => void watching.then((unwatch) => unwatch?.())
    },
  }
}

interface Mysql2Pool {
  readonly config: { readonly connectionConfig: { password?: string } }
}

/** MikroORM renews a short-lived token only when its pool opens a connection. */
async function renewPassword(pool: Mysql2Pool, { password }: ConnectionSettings): Promise<void> {
  if (typeof password === 'function') pool.config.connectionConfig.password = await password()
}

/** Runs the application's hooks, which may set the role or the search path that it relies on. */
async function prepare(
  own: OwnConnection,
  { onCreateConnection, onReserveConnection }: ConnectionSettings,
  dialect: DialectName,
): Promise<OwnConnection> {
  const forHooks = {
    executeQuery: async ({ sql, parameters }: CompiledQuery) =>
      own.query(sql, parameters as string[]),
  }
  try {
    await onCreateConnection?.(forHooks)
  } catch (error) {
    own.destroy()
    throw error
  }
  if (!onReserveConnection || dialect !== 'postgres') return own
  return {
    ...own,
    // This connection is kept, and its next statement may be for another tenant.
    async query(sql, parameters) {
      if (!sql.startsWith('ROLLBACK')) await onReserveConnection(forHooks)
      return own.query(sql, parameters)
    },
  }
}
