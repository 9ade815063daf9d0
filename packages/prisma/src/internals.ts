// Everything that hilokit reads or wraps of Prisma 7's client.

import { HiLoError } from '@hilokit/core'
import { unsupportedVersion } from '@hilokit/core/adapter'
import type { AdapterFactory, DriverAdapter, Queryable } from './drivers/driver-adapter.ts'

/** One operation in Prisma's JSON protocol. */
export interface Request {
  readonly action: string
  readonly modelName?: string
  readonly query: { readonly arguments?: Record<string, unknown> }
}

interface TransactionId {
  readonly id: string
}

interface Engine {
  start(): Promise<void>
  stop(): Promise<void>
  transaction(
    action: 'start' | 'commit' | 'rollback',
    headers: object,
    argument: Partial<TransactionId>,
  ): Promise<TransactionId | undefined>
  request(request: Request, options: { interactiveTransaction?: TransactionId }): Promise<unknown>
  requestBatch(
    requests: Request[],
    options: { transaction?: { kind: string; options: Partial<TransactionId> } },
  ): Promise<unknown>
}

interface Call {
  readonly args?: { readonly [DIVERTED]?: Diversion }
  readonly transaction?: { readonly kind: 'itx' | 'batch' }
}

/** A client or a transaction's client, as far as `createGraph` uses it. */
export interface Client {
  $transaction<T>(work: (client: Client) => Promise<T>, options: object): Promise<T>
  $executeRawUnsafe(sql: string, ...values: unknown[]): Promise<number>
}

export interface Delegate {
  readonly $name: string
  createMany(args: { data: object[] }): Promise<{ count: number }>
  updateMany(args: { where: object; data: object }): Promise<{ count: number }>
  findRaw(args: object): Promise<unknown>
}

interface ClientInternals extends Client {
  readonly _originalClient: ClientInternals
  readonly _engine: Engine & { [STATE]?: unknown }
  readonly _engineConfig: { readonly adapter?: AdapterFactory; readonly inlineSchema: string }
  readonly _extensions?: { isEmpty?(): boolean }
  readonly _requestHandler: { handleRequestError(failure: { error: unknown }): never }
  readonly [TRANSACTION_SCOPE]?: { readonly txId: string }
  _request(this: Client, call: Call): Promise<unknown>
}

type Diversion = (client: Client, transaction: 'itx' | 'batch' | undefined) => Promise<unknown>

const TRANSACTION_SCOPE = Symbol.for('prisma.client.transaction.scope_context')
const STATE = Symbol.for('hilokit.prisma.state')
const DIVERTED = Symbol.for('hilokit.prisma.diverted')
const ENGINE_METHODS = ['start', 'stop', 'transaction', 'request', 'requestBatch'] as const

export function missingInternal(what: string): HiLoError {
  return unsupportedVersion('Prisma', what, '7.10 or a later 7.x (@hilokit/prisma/v8 for Prisma 8)')
}

/** The pool, connection or database inside an adapter or its transaction. */
export function nativeClient<Native>(queryable: Queryable): Native {
  const { client } = queryable as Queryable & { readonly client?: Native }
  if (!client) throw missingInternal(`client in ${queryable.adapterName}`)
  return client
}

/** A `PrismaPg` tells its schema only once it has connected, and handles are made before that. */
export function schemaOptionOf(factory: AdapterFactory): string | undefined {
  const { options } = factory as AdapterFactory & { readonly options?: { schema?: string } }
  return options?.schema
}

function internalsOf(client: unknown): ClientInternals {
  const root = (client as Partial<ClientInternals> | undefined)?._originalClient
  const shape = {
    engine: ENGINE_METHODS.every((name) => typeof root?._engine?.[name] === 'function'),
    'inline schema': typeof root?._engineConfig?.inlineSchema === 'string',
    'request handler': typeof root?._requestHandler?.handleRequestError === 'function',
    'request method': typeof root?._request === 'function',
  }
  for (const [what, found] of Object.entries(shape)) if (!found) throw missingInternal(what)
  return root!
}

export function configOf(client: unknown): { adapter: AdapterFactory | undefined; schema: string } {
  const { adapter, inlineSchema } = internalsOf(client)._engineConfig
  return { adapter, schema: inlineSchema }
}

/**
 * Once a client has any extension, Prisma wraps each query and walks each result, to look for hooks.
 * This tells it that there are none, if the only extension is one that has none.
 */
export function noteNoHooks(base: unknown, extended: unknown): void {
  const { _extensions: before } = base as ClientInternals
  const { _extensions: after } = extended as ClientInternals
  if (after && before?.isEmpty?.()) after.isEmpty = () => true
}

/** The interceptor of this client, which its extensions and their transactions share. */
export function stateOf<State>(client: unknown): State | undefined {
  return (client as Partial<ClientInternals> | undefined)?._engine?.[STATE] as State | undefined
}

export function transactionIdOf(client: unknown): string | undefined {
  return (client as ClientInternals)[TRANSACTION_SCOPE]?.txId
}

export function delegateOf(client: Client, model: string): Delegate {
  return (client as Client & Record<string, Delegate>)[model]!
}

/**
 * Runs `work` as a lazy Prisma promise, on the client that the model belongs to. A model's
 * `$parent` won't do: it lacks the last extension, which may be the one that encrypts a column.
 */
export function onClientOf(delegate: Delegate, work: Diversion): Promise<unknown> {
  return delegate.findRaw({ [DIVERTED]: work })
}

export interface Interceptor {
  /** Told of each transaction and savepoint. A savepoint has its transaction's id. */
  readonly transactions: { enter(id: string): void; leave(id: string): void }
  connect(): Promise<void>
  disconnect(): Promise<void>
  /** Each request, and each new transaction with no requests, is sent by calling `send`. */
  around<T>(
    requests: readonly Request[],
    transactionId: string | undefined,
    send: () => Promise<T>,
  ): Promise<T>
}

/** The client's engine as it was before {@link intercept}. */
export interface BareEngine {
  /** Connects, through `wrap`. If the engine is connected or connecting, `wrap` is never called. */
  start(wrap: (adapter: DriverAdapter) => DriverAdapter): Promise<void>
  stop(): Promise<void>
  /** The first value that raw SQL gives in a transaction. No extension sees the query. */
  ask(transactionId: string, sql: string): Promise<unknown>
}

export function bareEngineOf(client: unknown): BareEngine {
  const { _engine: engine, _engineConfig: config } = internalsOf(client)
  const { start, stop, request } = engine
  return {
    start: (wrap) => connectingThrough(config.adapter!, wrap, () => start.call(engine)),
    stop: () => stop.call(engine),
    async ask(id, sql) {
      const raw = { action: 'queryRaw', query: { arguments: { query: sql, parameters: '[]' } } }
      const answer = await request.call(engine, raw, { interactiveTransaction: { id } })
      return (answer as { data: { queryRaw: { rows: unknown[][] } } }).data.queryRaw.rows[0]?.[0]
    },
  }
}

/**
 * An engine that isn't connected calls its factory before `start` first yields. Replacing `connect`
 * for just that moment leaves alone every other client that shares the factory.
 */
function connectingThrough(
  factory: AdapterFactory,
  wrap: (adapter: DriverAdapter) => DriverAdapter,
  start: () => Promise<void>,
): Promise<void> {
  const own = Object.getOwnPropertyDescriptor(factory, 'connect')
  const { connect } = factory
  factory.connect = async () => {
    const adapter = (await connect.call(factory)) as DriverAdapter
    try {
      return wrap(adapter)
    } catch (error) {
      await adapter.dispose()
      throw error
    }
  }
  try {
    return start()
  } finally {
    if (own) Object.defineProperty(factory, 'connect', own)
    else Reflect.deleteProperty(factory, 'connect')
  }
}

/** Puts the interceptor in front of the engine. A query extension would copy every call's arguments. */
export function intercept(client: unknown, interceptor: Interceptor): void {
  const root = internalsOf(client)
  const { _engine: engine, _requestHandler: handler, _request: call } = root
  const { transaction, request, requestBatch } = engine
  const { handleRequestError } = handler

  engine[STATE] = interceptor
  engine.start = () => interceptor.connect()
  engine.stop = () => interceptor.disconnect()
  engine.transaction = async (action, headers, argument) => {
    const send = (): ReturnType<typeof transaction> =>
      transaction.call(engine, action, headers, argument)
    if (action !== 'start') {
      interceptor.transactions.leave(argument.id!)
      return interceptor.around([], undefined, send)
    }
    const begun = await interceptor.around([], undefined, send)
    interceptor.transactions.enter(begun!.id)
    return begun
  }
  engine.request = (one, options) =>
    interceptor.around([one], options.interactiveTransaction?.id, () =>
      request.call(engine, one, options),
    )
  engine.requestBatch = (all, options) =>
    interceptor.around(all, options.transaction?.options.id, () =>
      requestBatch.call(engine, all, options),
    )

  // Prisma would turn any error that has a `code` into one of its own.
  handler.handleRequestError = (failure) => {
    if (failure.error instanceof HiLoError) throw failure.error
    return handleRequestError.call(handler, failure)
  }
  root._request = function (params) {
    const diverted = params.args?.[DIVERTED]
    return diverted ? diverted(this, params.transaction?.kind) : call.call(this, params)
  }
}
