import type { Connection, Id, Key } from '@hilokit/core/adapter'
import {
  ChangeSetType,
  EventType,
  type EntityManager,
  type EntityProperty,
  type UnitOfWork,
} from '@mikro-orm/core'
import type { Database } from '../database.ts'
import { connectionOf } from '../driver.ts'
import {
  flusherOf,
  rootChangeOf,
  setPlaceholder,
  wrap,
  type Change,
  type Executor,
  type Flusher,
} from '../internals.ts'
import type { EntityKey } from '../keys.ts'
import { markFilled } from './insert-many.ts'
import { Numbers } from './numbers.ts'
import { InsertOrder, selfReferencesOf } from './self-references.ts'
import { groupByTable, type TableRows } from './tables.ts'

/** Where each unit of work keeps its latest flush. They never overlap. */
const flushes = new WeakMap<Flusher, { current: Flush | undefined }>()

/** Keys whose name means another schema's table on another connection. */
const roaming = new WeakSet<Key>()

export function onFlush(
  database: Database,
  em: EntityManager,
  unitOfWork: UnitOfWork,
): Promise<void> | undefined {
  const flusher = flusherOf(unitOfWork)
  const flush = new Flush(database, em, flusher)
  const slot = flushes.get(flusher) ?? hook(flusher)
  slot.current = flush
  return em.getTransactionContext() ? undefined : flush.drawAhead()
}

function hook(flusher: Flusher): { current: Flush | undefined } {
  const slot: { current: Flush | undefined } = { current: undefined }
  flushes.set(flusher, slot)

  wrap(flusher, 'commitCreateChangeSets', (commit) => (changes, ctx) => {
    const insert = (): Promise<void> => commit.call(flusher, changes, ctx)
    return changes.length > 0 && slot.current ? slot.current.insert(changes, ctx, insert) : insert()
  })
  wrap(flusher, 'findExtraUpdates', (find) => (change, references) => {
    find.call(flusher, change, slot.current?.stillPending(change, references) ?? references)
  })
  const persister = flusher.getChangeSetPersister()
  wrap(persister, 'executeInserts', (execute) => (changes, options, ...rest) => {
    const insert = (): Promise<void> => execute.call(persister, changes, options, ...rest)
    return slot.current?.number(changes, options?.ctx)?.then(insert) ?? insert()
  })
  return slot
}

/**
 * One flush. Ids are drawn before its transaction where that is possible, but reach the entities
 * only at the first insert: by then every `onFlush` subscriber has added or recomputed its change
 * sets, and from then on a failure passes through here.
 */
class Flush {
  readonly #database: Database
  readonly #em: EntityManager
  readonly #flusher: Flusher
  readonly #drawn = new Map<Change, Id>()
  #filled: TableRows<Change>[] | undefined
  #numbers: Numbers | undefined
  #order: InsertOrder | undefined

  constructor(database: Database, em: EntityManager, flusher: Flusher) {
    this.#database = database
    this.#em = em
    this.#flusher = flusher
  }

  /** Outside a transaction a caller may wait for a shared block, and holds no connection meanwhile. */
  async drawAhead(): Promise<void> {
    for (const table of this.#tablesOf(this.#creations())) {
      if (roaming.has(table.source)) continue
      await this.#database.connected()
      if ((await table.source.describe())?.roaming) roaming.add(table.source)
      else await this.#draw(table, undefined)
    }
  }

  /** Runs the hooks and the inserts of one table. */
  async insert(
    changes: Change[],
    ctx: Executor | undefined,
    run: () => Promise<void>,
  ): Promise<void> {
    try {
      if (!this.#filled) await this.#fill(connectionOf(ctx))
      const key = this.#database.keyOf(changes[0]!.meta)
      this.#order = key && InsertOrder.arrange(changes, key)
      await run()
    } catch (error) {
      this.#takeBack()
      throw error
    } finally {
      this.#order = undefined
    }
  }

  /** Of a row's references, those whose target may not have been inserted before it. */
  stillPending(change: Change, references: EntityProperty[]): EntityProperty[] | undefined {
    return this.#order?.stillPending(change, references)
  }

  /** Runs after the `beforeCreate` hooks, which may set the date or the scope. */
  number(changes: Change[], ctx: Executor | undefined): Promise<void> | undefined {
    return this.#numbers?.fill(changes, connectionOf(ctx))
  }

  #creations(): Change[] {
    return this.#flusher.getChangeSets().filter(({ type }) => type === ChangeSetType.CREATE)
  }

  #tablesOf(creations: readonly Change[]): TableRows<Change>[] {
    return groupByTable(creations, ({ meta, schema }) => {
      const key = this.#database.keyOf(meta)
      return key && { key, schema }
    })
  }

  async #draw({ key, source, rows }: TableRows<Change>, connection?: Connection): Promise<void> {
    const lacking: Change[] = []
    const explicit: unknown[] = []
    for (const change of rows) {
      const given = change.entity[key.property]
      if (given != null) explicit.push(key.toDatabase(given))
      else if (!this.#drawn.has(change)) lacking.push(change)
    }
    if (lacking.length === 0) return
    const wanted = connection && this.#gainsFromIds(key, lacking)
    const insert = { count: lacking.length, connection, explicit, wanted }
    const ids = await this.#database.fill(source, insert)
    ids?.forEach((id, index) => this.#drawn.set(lacking[index]!, id))
  }

  #gainsFromIds(key: EntityKey, changes: readonly Change[]): boolean {
    const events = this.#em.getEventManager()
    return (
      selfReferencesOf(key.meta).length > 0 ||
      changes.some(({ meta }) => events.hasListeners(EventType.beforeCreate, meta))
    )
  }

  async #fill(connection: Connection | undefined): Promise<void> {
    const creations = this.#creations()
    this.#numbers = Numbers.of(creations, this.#database.allocator)
    this.#filled = []
    for (const table of this.#tablesOf(creations)) {
      await this.#draw(table, connection)
      const { key } = table
      const rows: Change[] = []
      this.#filled.push({ ...table, rows })
      for (const change of table.rows) {
        const id = this.#drawn.get(change)
        if (id === undefined || change.entity[key.property] != null) continue
        setKey(change, key, key.toEntity(id))
        rows.push(change)
      }
    }
    this.#drawn.clear()
  }

  /**
   * An entity that got no row is new again, as with autoincrement. If it kept the id, a retry would
   * bring it as the caller's own, and an upsert could overwrite whichever row has it by then.
   */
  #takeBack(): void {
    this.#numbers?.takeBack()
    for (const { key, rows } of this.#filled ?? []) {
      for (const change of rows) if (!rootChangeOf(change).persisted) setKey(change, key, undefined)
    }
  }
}

function setKey(change: Change, key: EntityKey, value: unknown): void {
  const stored = value === undefined ? undefined : key.toDatabase(value)
  const { payload } = rootChangeOf(change)
  change.entity[key.property] = value
  payload[key.property] = stored
  setPlaceholder(change.entity, stored)
  markFilled(payload, stored)
}
