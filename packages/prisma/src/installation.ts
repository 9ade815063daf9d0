import type { HiLoOptions } from '@hilokit/core'
import {
  Allocator,
  counterTablePrismaModel,
  DEFAULT_COUNTER_TABLE,
  type DialectName,
} from '@hilokit/core/adapter'
import { ClientTransactions } from './client-transactions.ts'
import { driverFor, kindOf } from './driver.ts'
import type { AdapterFactory } from './drivers/driver-adapter.ts'
import { pasteModel } from './errors.ts'
import { Filler } from './inserts/filler.ts'
import { findKeylessRows, markRawSql } from './inserts/requests.ts'
import type { BareEngine, Interceptor, Request } from './internals.ts'
import { Keys, type ModelKey } from './keys.ts'
import { Lifecycle } from './lifecycle.ts'
import type { Schema } from './schema/models.ts'

/** hilokit's state for one `PrismaClient`, which its extensions and transactions share. */
export class Installation implements Interceptor {
  readonly schema: Schema
  readonly dialect: DialectName
  readonly keys: Keys
  readonly allocator: Allocator
  readonly filler: Filler
  readonly transactions: ClientTransactions
  readonly #lifecycle: Lifecycle
  readonly #fillsRequests: boolean

  constructor(engine: BareEngine, factory: AdapterFactory, schema: Schema, options: HiLoOptions) {
    const kind = kindOf(factory)
    const defaultSchema = kind.defaultSchema?.(factory)
    const namesSchemas = [...schema.models.values()].some((model) => model.schema !== undefined)
    const declaring = schema.schemasWith(options.counterTable ?? DEFAULT_COUNTER_TABLE)
    this.schema = schema
    this.dialect = kind.dialect
    this.keys = new Keys(schema, defaultSchema, options)
    const managed = [...this.keys.managed.values()]
    this.#lifecycle = new Lifecycle(engine, kind, this)
    this.transactions = new ClientTransactions(engine, this.#lifecycle)
    this.allocator = new Allocator(driverFor(kind, this.#lifecycle), options, {
      // Named counters and series are kept with the counter model.
      schema: declaring.find((name) => name === defaultSchema) ?? declaring[0] ?? defaultSchema,
      keys: () => managed.map(({ name }) => name),
      howToDeclareCounterTable: (table) =>
        pasteModel(
          counterTablePrismaModel(kind.dialect, namesSchemas ? table : { name: table.name }),
        ),
    })
    this.filler = new Filler(this.allocator, this.keys, kind.dialect)
    this.#fillsRequests =
      kind.dialect === 'mysql' && managed.some(({ field }) => field.generator === 'none')
  }

  connect(): Promise<void> {
    return this.#lifecycle.connect()
  }

  disconnect(): Promise<void> {
    return this.#lifecycle.disconnect()
  }

  around<T>(
    requests: readonly Request[],
    transactionId: string | undefined,
    send: () => Promise<T>,
  ): Promise<T> {
    for (const request of requests) markRawSql(request)
    const [first] = requests
    if (transactionId !== undefined && requests.length === 1 && first!.action === 'createMany') {
      const { bulkWriter } = this.transactions.get(transactionId)
      const model = this.schema.models.get(first!.modelName!)
      if (bulkWriter && model)
        return bulkWriter.createMany(model, first!, () => this.#lifecycle.whenReady(send))
    }
    const keyless = this.#fillsRequests ? this.#keylessRowsIn(requests) : undefined
    if (!keyless?.size) return this.#lifecycle.whenReady(send)
    return this.#lifecycle
      .whenReady(() => this.#fillRequests(keyless, transactionId))
      .then(() => this.#lifecycle.whenReady(send))
  }

  #keylessRowsIn(requests: readonly Request[]): Map<ModelKey, Record<string, unknown>[]> {
    const found = new Map<ModelKey, Record<string, unknown>[]>()
    for (const request of requests) {
      const model = this.schema.models.get(request.modelName ?? '')
      if (model) findKeylessRows(request, model, this.keys, found)
    }
    return found
  }

  async #fillRequests(
    keyless: Map<ModelKey, Record<string, unknown>[]>,
    transactionId: string | undefined,
  ): Promise<void> {
    const connection =
      transactionId === undefined ? undefined : this.transactions.get(transactionId)
    for (const [key, rows] of keyless) {
      const ids = await this.filler.draw(key, { count: rows.length, connection })
      ids?.forEach((id, index) => {
        rows[index]![key.field.name] =
          typeof id === 'number' ? id : { $type: 'BigInt', value: String(id) }
      })
    }
  }
}
