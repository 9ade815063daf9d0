import type { Id } from '../engine/block.ts'
import { perform, wait, type Eventually, type Steps } from '../engine/eventually.ts'
import { databaseFailed } from '../errors/database.ts'
import { hasCode, type HiLoError } from '../errors/hilo-error.ts'
import { idTaken, unsupportedColumn } from '../errors/keys.ts'
import { quoted, type Column, type Dialect } from '../sources/dialect.ts'
import { isGuardTripped } from '../sources/mysql/guard.ts'
import { anyTaken } from '../sources/taken.ts'
import type { Connection } from '../sql/connection.ts'
import { cluesIn } from '../sql/faults.ts'
import type { Runner } from '../sql/runner.ts'
import type { Binding, Resolver } from './resolver.ts'
import { CatalogChanged } from './reserver.ts'
import type { Supply } from './supply.ts'
import { inTurn } from './turns.ts'

/** What an adapter knows about an INSERT that is about to run. */
export interface Insert {
  /** How many of its rows have no id. May be 0. */
  readonly count: number
  /**
   * The connection that it will run on, if the caller holds one already: always pass a transaction's.
   * On an embedded database it defaults to the only one.
   */
  readonly connection?: Connection | undefined
  /** The ids that its other rows bring. Values that aren't integers are ignored. */
  readonly explicit?: readonly unknown[] | undefined
  /**
   * Set when a conflict clause could update, replace or skip a row that has the filled id. With
   * `guarded`, the adapter adds `guardDuplicateKey` to the statement; `open` costs a look first.
   */
  readonly conflict?: 'open' | 'guarded' | undefined
  /**
   * True if knowing the ids first gains something, so that a bare SQLite rowid is worth reading too.
   * False if it gains nothing, so that SQLite may pick them when a transaction finds none in memory.
   */
  readonly wanted?: boolean | undefined
}

interface KeyOwner {
  readonly dialect: Dialect
  readonly runner: Runner
  /** Throws after `stop()`. */
  checkRunning(name: string): void
}

/** A key column or named counter as one caller spells it: what adapters and generators draw from. */
export class Key {
  readonly name: string
  readonly #owner: KeyOwner
  readonly #resolver: Resolver

  constructor(name: string, resolver: Resolver, owner: KeyOwner) {
    this.name = name
    this.#resolver = resolver
    this.#owner = owner
  }

  /** One id from memory, for a plain insert or a caller who wants it ahead. */
  tryNext(): Id | undefined {
    return this.#resolver.settled?.dispenser.tryNext()
  }

  /** Ids for the caller to keep. Synchronous on a synchronous driver. */
  take(count: number, connection?: Connection): Eventually<Id[]> {
    const held = this.#resolver.settled?.dispenser.tryTake(count)
    return held ?? this.#perform(connection, (caller) => this.#take(count, caller))
  }

  /**
   * Ids for an insert's rows, in rising order, or undefined if the insert must leave them to the
   * database. No promise is made when they are in memory, or on a synchronous driver.
   */
  fill(insert: Insert): Eventually<Id[] | undefined> {
    const supply = this.#resolver.settled
    if (supply && !insert.explicit?.length) {
      const { conflict, count } = insert
      if (conflict && supply.reserver.isNative && !supply.reserver.mayBeBehind) return undefined
      const needsLook = conflict === 'open' || (conflict && supply.reserver.source.native)
      const ids = needsLook ? undefined : supply.dispenser.tryTake(count)
      if (ids) return ids
      if (insert.wanted === false && supply.leavesMissToDatabase(count, insert.connection))
        return undefined
    }
    return this.#perform(insert.connection, (caller) => this.#fill(insert, caller))
  }

  /** The column as the catalog has it, or undefined if it is optional and left to the database. */
  describe(connection?: Connection): Eventually<Column | undefined> {
    return this.#perform(connection, (caller) => this.#describe(caller))
  }

  /**
   * An adapter reports each failed insert here, so that a block that has proved unsafe is dropped.
   * Returns an error to throw instead, if the failure came from `guardDuplicateKey`.
   */
  failed(error: unknown, conflict?: Insert['conflict']): HiLoError | undefined {
    const tripped = conflict === 'guarded' && isGuardTripped(error)
    const fault = this.#owner.dialect.classify(error)
    for (const { supply, column } of this.#resolver.known()) {
      if (fault === 'lost') supply.heal('connection-lost')
      else if (tripped || (fault === 'duplicate' && column?.isViolatedIn(cluesIn(error))))
        supply.heal('key-violation')
    }
    return tripped ? idTaken(this.name, error) : undefined
  }

  /** For the allocator: the supply behind the name. Throws if the column can't be served. */
  *bind(caller: Connection | undefined): Steps<Binding> {
    return yield* this.#resolver.resolve(caller)
  }

  /** Whether the error means that this key, taken over in bulk, is left to the database. */
  isLeftAlone(error: unknown): error is HiLoError {
    return (
      this.#resolver.optional &&
      hasCode(error, 'UNSUPPORTED_COLUMN', 'COLUMN_NOT_FOUND', 'TABLE_NOT_FOUND')
    )
  }

  forget(): void {
    this.#resolver.forget()
  }

  #perform<T>(
    connection: Connection | undefined,
    steps: (caller: Connection | undefined) => Steps<T>,
  ): Eventually<T> {
    const { runner, dialect } = this.#owner
    // An embedded database's ORM may queue a caller behind a transaction that would wait for its turn.
    if (!connection || runner.only || !dialect.readsOnCaller)
      return perform(steps(connection ?? runner.only))
    return inTurn(connection, () => perform(steps(connection)))
  }

  *#describe(caller: Connection | undefined): Steps<Column | undefined> {
    try {
      return (yield* this.#resolver.resolve(caller)).column
    } catch (error) {
      if (this.isLeftAlone(error)) return undefined
      throw error
    }
  }

  *#take(count: number, caller: Connection | undefined): Steps<Id[]> {
    return yield* this.#withBinding(caller, true, ({ supply }) => {
      if (supply.reserver.source.lifetime === 'transaction') {
        const reason =
          'its rowid has no AUTOINCREMENT, so no id can be set aside ahead of its insert'
        throw unsupportedColumn(this.name, reason, 'Declare it INTEGER PRIMARY KEY AUTOINCREMENT.')
      }
      return supply.draw({ count, caller, ahead: true })
    })
  }

  *#fill(insert: Insert, caller: Connection | undefined): Steps<Id[] | undefined> {
    try {
      return yield* this.#withBinding(caller, false, (binding) =>
        this.#fillFrom(binding, insert, caller),
      )
    } catch (error) {
      if (this.isLeftAlone(error)) return undefined
      if (
        hasCode(error, 'FENCE_UNAVAILABLE', 'EXHAUSTED') &&
        this.#resolver.known().some(fallsBack)
      )
        return undefined
      throw error
    }
  }

  *#fillFrom(
    binding: Binding,
    insert: Insert,
    caller: Connection | undefined,
  ): Steps<Id[] | undefined> {
    const { supply, column } = binding
    yield* supply.reserver.checkNative(caller)
    const { source, highWater } = supply.reserver
    const { count, conflict } = insert
    const explicit = integersIn(insert.explicit ?? [])
    let above = supply.passExplicit(explicit, conflict !== undefined)
    const leftToDatabase = conflict && supply.reserver.isNative
    if (leftToDatabase && count > 0) yield* supply.reserver.catchUp(caller)
    supply.reserver.noteExplicit(explicit)
    if (leftToDatabase) return undefined
    if (count === 0) return []
    // Which tenant's table the insert will reach is only known on the connection that runs it.
    if (binding.roaming && !caller && source.native && !insert.wanted) return undefined
    // SQLite gives the same rowid by itself, unless ids drawn here may still be on their way in.
    const worthReading = insert.wanted || highWater !== undefined
    if (source.lifetime === 'transaction' && !(worthReading && caller?.inTransaction()))
      return undefined

    for (let attempt = 0; attempt < 4; attempt++) {
      const ids = yield* supply.draw({ count, caller, ahead: false, above })
      if (explicit.size > 0 && ids.some((id) => explicit.has(BigInt(id)))) {
        above = supply.passExplicit(explicit, false)
      } else if (conflict === 'open' && (yield* this.#anyTaken(supply, column!, ids, caller))) {
        supply.heal('key-violation')
      } else return ids
    }
    throw idTaken(this.name)
  }

  *#anyTaken(
    supply: Supply,
    column: Column,
    ids: Id[],
    caller: Connection | undefined,
  ): Steps<boolean> {
    const { dialect, runner } = this.#owner
    const job = supply.reserver.job(() => anyTaken(quoted(dialect, column), ids))
    return yield* wait(caller && dialect.readsOnCaller ? runner.on(caller, job) : runner.apart(job))
  }

  /** Runs the draw, and again after the catalog has changed or a repair that the caller may await. */
  *#withBinding<T>(
    caller: Connection | undefined,
    ahead: boolean,
    draw: (binding: Binding) => Steps<T>,
  ): Steps<T> {
    for (let attempt = 0; ; attempt++) {
      this.#owner.checkRunning(this.name)
      const binding = yield* this.#resolver.resolve(caller)
      this.#owner.checkRunning(this.name)
      try {
        return yield* draw(binding)
      } catch (error) {
        const { repairing, highWater } = binding.supply.reserver
        // Only a first adoption is worth an insert's wait, and a transaction could block any DDL.
        const mayWait =
          (ahead || highWater === undefined || !fallsBack(binding)) && !caller?.inTransaction()
        if (error instanceof CatalogChanged) {
          if (attempt > 3)
            throw databaseFailed(this.name, 'conflict', new Error('its definition keeps changing'))
          binding.supply.dispenser.drop()
        } else if (hasCode(error, 'FENCE_UNAVAILABLE') && repairing && mayWait && attempt < 2) {
          if (caller?.synchronous) throw error
          yield* wait(repairing)
        } else throw error
      }
    }
  }
}

/** Whether an insert can leave its id to the database while no block is to be had. */
function fallsBack({ supply, column }: Binding): boolean {
  const { source, settings } = supply.reserver
  return column?.generated === true && !source.native && !settings.stripe
}

function integersIn(values: readonly unknown[]): Set<bigint> {
  const integers = values.filter(
    (value): value is Id | string =>
      typeof value === 'bigint' ||
      Number.isInteger(value) ||
      (typeof value === 'string' && /^\d{1,20}$/.test(value)),
  )
  return new Set(integers.map(BigInt))
}
