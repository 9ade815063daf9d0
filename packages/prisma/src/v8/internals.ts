// Everything that hilokit reads or wraps of Prisma 8. A middleware is told neither which client a
// statement belongs to nor which connection it will run on, and hilokit needs both.

import type { PgClient, PgPool } from '@hilokit/core'
import { unsupportedVersion, type Row } from '@hilokit/core/adapter'
import { Ea_PostgresRuntimeImpl } from '@prisma/orm-postgres/runtime'
import driverExport from '@prisma/orm-target-postgres/driver/runtime'
import { WatchedRows } from './watched-rows.ts'

// The CJS build gets the whole module in place of its default export.
const postgresDriver =
  'default' in driverExport ? (driverExport.default as typeof driverExport) : driverExport

/** A pool, a held connection, a transaction or a savepoint. */
export interface Queryable {
  query(request: { sql: string; params: readonly unknown[] }): AsyncIterable<Row>
}

export interface Binding {
  readonly pool?: PgPool
  readonly client?: PgClient
}

interface PgDriver extends Queryable {
  [BINDING]?: Binding
  connect(binding: Binding): Promise<void>
  close(): Promise<void>
}

export interface Runtime {
  readonly contract: unknown
  readonly driver: PgDriver
  readonly middleware: readonly Partial<Attachable>[]
  readonly sqlCtx: { [SITE]?: Site }
}

/** hilokit's state for one runtime. */
export interface Attachment {
  /** Called with each INSERT that failed. */
  failed(insert: object, error: unknown): void
  /** Called before the pool is closed. */
  closing(): Promise<void>
}

export interface Attachable {
  [ATTACH](runtime: Runtime): Attachment
}

/** Where a statement runs. One that is only being prepared has no queryable. */
export interface Site<State extends Attachment = Attachment> {
  readonly state: State
  readonly queryable?: Queryable | undefined
  /** Whether the queryable is a transaction or a savepoint. */
  readonly transactional?: boolean
}

interface Plan {
  readonly ast?: { readonly kind: string }
  readonly [PROBE]?: (site: Site | undefined) => void
}

type Options = { readonly scope?: string; readonly [SITE]?: Site } | undefined
type Rows = {
  [Symbol.asyncIterator](): AsyncGenerator<Row>
  constructor: new (rows: AsyncIterableIterator<Row>) => Rows
}
type Method = (this: Runtime, ...values: never[]) => unknown

export const ATTACH: unique symbol = Symbol.for('hilokit.prisma8.attach')
const BINDING: unique symbol = Symbol.for('hilokit.prisma8.binding')
const SITE: unique symbol = Symbol.for('hilokit.prisma8.site')
const PROBE: unique symbol = Symbol.for('hilokit.prisma8.probe')
const HOOKED = Symbol.for('hilokit.prisma8.hooked')

/** The runtime's four ways to run a plan, each with the place of its queryable. Options come next. */
const ENTRANCES = {
  ea_queryAgainstQueryable: 1,
  ea_executeStatisticsAgainstQueryable: 1,
  ea_runPreparedQueryAgainstQueryable: 2,
  ea_runPreparedExecuteAgainstQueryable: 2,
}

export function missingInternal(what: string): Error {
  return unsupportedVersion('@prisma/orm-postgres', what, '8.0')
}

/** Undefined for a runtime without hilokit's middleware. */
function attachmentOf(runtime: Runtime): Attachment | undefined {
  const known = runtime.sqlCtx[SITE]
  if (known) return known.state
  const state = runtime.middleware.find((each) => ATTACH in each)?.[ATTACH]!(runtime)
  if (!state) return undefined
  // Every context is a copy of this one.
  runtime.sqlCtx[SITE] = { state }
  const { driver } = runtime
  const { close } = driver
  driver.close = () => state.closing().then(() => close.call(driver))
  return state
}

function enter(original: Method, place: number): Method {
  return function (this: Runtime, ...values: unknown[]) {
    const plan = values[0] as Plan
    const state = attachmentOf(this)
    const run = (): unknown => original.apply(this, values as never[])
    if (!plan?.[PROBE] && !state) return run()

    const options = values[place + 1] as Options
    const queryable = values[place] as Queryable
    const site = state && { state, queryable, transactional: options?.scope === 'transaction' }
    if (plan?.[PROBE]) return Promise.resolve(plan[PROBE](site))
    const placed: { [SITE]?: Site | undefined } = Object.assign({}, options)
    placed[SITE] = site
    values[place + 1] = placed
    const insert = plan?.ast
    if (insert?.kind !== 'insert') return run()
    return reporting(run() as Rows | Promise<unknown>, (error) => state!.failed(insert, error))
  }
}

/** A middleware hears that a statement failed, but not why. */
function reporting(result: Rows | Promise<unknown>, failed: (error: unknown) => void): unknown {
  const rethrow = (error: unknown): never => {
    failed(error)
    throw error
  }
  if (!(Symbol.asyncIterator in result)) return result.catch(rethrow)
  return new result.constructor(new WatchedRows(result[Symbol.asyncIterator](), rethrow))
}

/** Hooks every runtime and driver that is made from now on. Those without the middleware pass through. */
export function hookPrisma(): void {
  const runtime: Record<string | symbol, Method> = Ea_PostgresRuntimeImpl?.prototype as never
  const driver: PgDriver = Object.getPrototypeOf(postgresDriver.create())
  for (const name of [...Object.keys(ENTRANCES), 'createQueryContexts', 'prepare']) {
    if (typeof runtime?.[name] !== 'function') throw missingInternal(`runtime method ${name}`)
  }
  if (HOOKED in runtime) return
  Object.defineProperty(runtime, HOOKED, { value: true })

  const { connect } = driver
  driver.connect = async function (binding) {
    await connect.call(this, binding)
    this[BINDING] = binding
  }

  const { createQueryContexts, prepare } = runtime
  for (const [name, place] of Object.entries(ENTRANCES))
    runtime[name] = enter(runtime[name]!, place)
  runtime.createQueryContexts = function (options: Options) {
    const contexts = createQueryContexts!.call(this, options as never)
    const { contextFields } = contexts as { contextFields: Runtime['sqlCtx'] }
    if (options?.[SITE]) contextFields[SITE] = options[SITE]
    return contexts
  }
  runtime.prepare = function (...values) {
    attachmentOf(this)
    return prepare!.apply(this, values)
  }
}

/** The pool or client that the runtime was given or has made. Undefined until it has one. */
export function bindingOf({ driver }: Runtime): Binding | undefined {
  return driver[BINDING]
}

/** Undefined in a runtime that {@link hookPrisma} didn't reach. */
export function siteOf<State extends Attachment>(context: object): Site<State> | undefined {
  return (context as Runtime['sqlCtx'])[SITE] as Site<State> | undefined
}

/**
 * Where a client, connection or transaction would run a statement now. The probe reaches the runtime
 * before `execute` returns, unless the target has ended.
 */
export function locate<State extends Attachment>(
  target: unknown,
): Site<State> | 'ended' | undefined {
  const executor = target as { execute?(plan: Plan): Promise<unknown> } | undefined
  if (typeof executor?.execute !== 'function') return undefined
  let found: Site | 'ended' | undefined = 'ended'
  Promise.resolve(executor.execute({ [PROBE]: (site) => void (found = site) })).catch(() => {})
  return found as Site<State> | 'ended' | undefined
}
