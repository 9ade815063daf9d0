import {
  andThen,
  toNumber,
  type Allocator,
  type Connection,
  type DialectName,
  type Eventually,
  type Id,
  type Insert,
  type Key,
} from '@hilokit/core/adapter'
import type { Query, Queryable, ResultSet } from '../drivers/driver-adapter.ts'
import type { Keys, ModelKey } from '../keys.ts'
import { boundValues, readInsert } from './read-insert.ts'
import { rowsWithout, withIds } from './write-insert.ts'

/** A statement that is ready to be sent. */
export interface Filled {
  readonly query: Query
  /** Set for an insert into one of hilokit's tables. */
  readonly key?: Key
  readonly firstId?: Id | undefined
}

/** Gives ids to the rows of Prisma's INSERT statements. */
export class Filler {
  readonly #allocator: Allocator
  readonly #keys: Keys
  readonly #dialect: DialectName
  readonly #known = new Map<ModelKey, Key>()

  constructor(allocator: Allocator, keys: Keys, dialect: DialectName) {
    this.#allocator = allocator
    this.#keys = keys
    this.#dialect = dialect
  }

  fill(query: Query, connection: Connection | undefined): Eventually<Filled> {
    const statement = readInsert(query.sql)
    const modelKey = statement && this.#keys.ofTable(statement.schema, statement.table)
    if (!modelKey) return { query }
    const key = this.keyOf(modelKey)
    const { column } = modelKey.field
    const { conflict, columns } = statement
    const index = columns.indexOf(column)
    const insert: Insert = {
      count: rowsWithout(statement, column).length,
      connection,
      explicit: index < 0 ? undefined : boundValues(statement, index, query.args),
      // A conflict clause on other columns can't match the id: a clash there fails the statement.
      conflict: conflict === 'any' || conflict?.includes(column) ? 'open' : undefined,
    }
    return andThen(this.draw(modelKey, insert), (ids): Filled => {
      if (!ids?.length) return { query, key }
      const filled = withIds(query, statement, { column, dialect: this.#dialect }, ids)
      return { query: filled, key, firstId: ids[0] }
    })
  }

  /** Undefined if the ids are left to the database. */
  draw(modelKey: ModelKey, insert: Insert): Eventually<Id[] | undefined> {
    const key = this.keyOf(modelKey)
    return andThen(key.fill(insert), (ids) => {
      if (ids?.length && modelKey.field.type === 'Int') toNumber(ids.at(-1)!, key.name)
      return ids
    })
  }

  keyOf(modelKey: ModelKey): Key {
    let key = this.#known.get(modelKey)
    if (!key) this.#known.set(modelKey, (key = this.#allocator.key(modelKey.name)))
    return key
  }
}

export function sendQuery(target: Queryable, { query, key, firstId }: Filled): Promise<ResultSet> {
  const result = target.queryRaw(query)
  if (!key) return result
  // On MySQL, Prisma reads the new row back by this id.
  return result.then(
    (rows) => (firstId === undefined ? rows : { ...rows, lastInsertId: String(firstId) }),
    (error: unknown) => report(key, error),
  )
}

export function sendExecute(
  target: Pick<Queryable, 'executeRaw'>,
  { query, key }: Filled,
): Promise<number> {
  const count = target.executeRaw(query)
  return key ? count.catch((error: unknown) => report(key, error)) : count
}

/** How an adapter reports a broken socket: by a kind, or by the MariaDB connector's own number. */
const LOST = /^(ConnectionClosed|DatabaseNotReachable|450(01|09|13|19|26))$/

function report(key: Key, error: unknown): never {
  const { cause } = error as { readonly cause?: { kind?: string; originalCode?: string } }
  const lost = LOST.test(cause?.originalCode ?? cause?.kind ?? '')
  key.failed(lost ? { code: 'ECONNRESET' } : error)
  throw error
}
