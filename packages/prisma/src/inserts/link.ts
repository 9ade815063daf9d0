import { isPromise, type Connection, type Eventually } from '@hilokit/core/adapter'
import type {
  Access,
  DriverAdapter,
  DriverTransaction,
  Query,
  ResultSet,
} from '../drivers/driver-adapter.ts'
import type { Filled, Filler } from './filler.ts'
import { sendExecute, sendQuery } from './send.ts'
import { Transaction } from './transaction.ts'

interface LinkOwner {
  readonly filler: Filler
  /** Called before each BEGIN. */
  idle(): Eventually<void>
  /** Called before the pool is closed. */
  closing(): Promise<void>
}

/** Stands between Prisma and one connected driver adapter. Every statement passes through here. */
export class Link implements DriverAdapter {
  readonly provider: string
  readonly adapterName: string
  readonly access: Access
  /** The open transactions, by their serial numbers. */
  readonly transactions = new Map<number, Transaction>()
  readonly #adapter: DriverAdapter
  readonly #owner: LinkOwner
  #begun = 0

  constructor(adapter: DriverAdapter, access: Access, owner: LinkOwner) {
    this.provider = adapter.provider
    this.adapterName = adapter.adapterName
    this.access = access
    this.#adapter = adapter
    this.#owner = owner
  }

  /** On SQLite: the connection that can take a statement now, without waiting for a transaction. */
  get activeConnection(): Connection {
    for (const { connection } of this.transactions.values()) {
      if (connection.inTransaction()) return connection
    }
    return this.access.root!
  }

  queryRaw(query: Query): Promise<ResultSet> {
    return this.#fillAndSend(query, sendQuery)
  }

  executeRaw(query: Query): Promise<number> {
    return this.#fillAndSend(query, sendExecute)
  }

  async startTransaction(isolationLevel?: string): Promise<DriverTransaction> {
    const refill = this.#owner.idle()
    if (refill) await refill
    const inner = await this.#adapter.startTransaction(isolationLevel)
    const serial = ++this.#begun
    const transaction = new Transaction(inner, this.access.connectionOf(inner), {
      serial,
      filler: this.#owner.filler,
      ended: () => this.transactions.delete(serial),
    })
    this.transactions.set(serial, transaction)
    return transaction
  }

  getConnectionInfo(): ReturnType<Required<DriverAdapter>['getConnectionInfo']> {
    return this.#adapter.getConnectionInfo?.()
  }

  async dispose(): Promise<void> {
    await this.#owner.closing()
    await this.#adapter.dispose()
  }

  #fillAndSend<T>(
    query: Query,
    send: (to: DriverAdapter, filled: Filled) => Promise<T>,
  ): Promise<T> {
    const filled = this.#owner.filler.fill(query, this.access.root)
    return isPromise(filled)
      ? filled.then((ready) => send(this.#adapter, ready))
      : send(this.#adapter, filled)
  }
}
