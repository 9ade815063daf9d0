import { highestOf, lastOf, listIds, type Block, type Id } from '../engine/block.ts'
import { Dispenser, type Order } from '../engine/dispenser.ts'
import { perform, wait, type Steps } from '../engine/eventually.ts'
import { stopped, timedOut } from '../errors/database.ts'
import { publish, type HealReason } from '../events.ts'
import type { Settings } from '../options.ts'
import type { Source } from '../sources/source.ts'
import type { Connection } from '../sql/connection.ts'
import { JoinedTransaction, type Runner } from '../sql/runner.ts'
import { Reserver } from './reserver.ts'

export interface Draw {
  readonly count: number
  /** The connection that the caller holds, if it holds one. */
  readonly caller: Connection | undefined
  /** The ids are for the caller to keep, not for an insert that follows at once. */
  readonly ahead: boolean
  /** An explicit id in the same statement, which the ids must lie above. */
  readonly above?: bigint | undefined
}

interface SupplyOwner {
  readonly runner: Runner
  /** Throws after `stop()`. */
  checkRunning(name: string): void
  /** Calls {@link Supply.topUp} as soon as the only connection is outside a transaction. */
  topUpWhenIdle(supply: Supply): void
}

/** How long a transaction gives a refill, which it may itself be holding up. */
const PATIENCE_MS = 250

/**
 * The ids of one physical column or named counter in this process, however it was spelled. It
 * decides how a call that finds the shared block empty is served.
 */
export class Supply {
  readonly reserver: Reserver
  dispenser: Dispenser
  readonly #owner: SupplyOwner
  #wastedEarlier = 0
  /**
   * Behind a full pooler every refill queues behind the transaction that waits for it. So once one
   * is late, none is waited for until a transaction is seen to overtake one.
   */
  #waitsForRefills = true

  constructor(name: string, source: Source, settings: Settings, owner: SupplyOwner) {
    this.#owner = owner
    this.reserver = new Reserver(name, source, settings, owner.runner, this)
    this.dispenser = this.#newDispenser()
  }

  get wasted(): number {
    return this.#wastedEarlier + this.dispenser.wasted
  }

  *draw(draw: Draw): Steps<Id[]> {
    const held = this.dispenser.tryTake(draw.count)
    if (held) return held
    this.reserver.checkOutage()
    const startedAt = performance.now()
    const ids = yield* this.#reserveFor(draw)
    this.reserver.tally.wait(draw.count, startedAt)
    return ids
  }

  /**
   * Steps past the ids that the application chose for an insert, as autoincrement does. Returns the
   * highest if it is ahead of this process. An id that `mayExist` is no news unless it is held here.
   */
  passExplicit(ids: Iterable<bigint>, mayExist: boolean): bigint | undefined {
    const { highWater, source } = this.reserver
    const limit = mayExist ? undefined : source.followsExplicitIdsUpTo
    let ahead: bigint | undefined
    for (const id of ids) {
      if (limit !== undefined && id <= limit && id > (highWater ?? 0n)) ahead = highestOf(id, ahead)
      else if (this.dispenser.holds(id)) this.dispenser.skipThrough(id)
    }
    if (ahead !== undefined) this.dispenser.skipThrough(ahead)
    return ahead
  }

  /**
   * Whether a miss is better left to the database. A SQLite transaction gets no shared block until
   * it ends, and reserving for each of its inserts costs several times what they do.
   */
  leavesMissToDatabase(count: number, caller: Connection | undefined): boolean {
    const { source, isNative } = this.reserver
    const { only } = this.#owner.runner
    if (!isNative || !source.rollsBack || !only || !(caller ?? only).inTransaction()) return false
    // The ids still held would come after the database's, and be lower.
    if (this.dispenser.held > 0) return false
    this.dispenser.missed(count)
    return true
  }

  topUp(): Promise<void> | undefined {
    if (!this.#owner.runner.only?.synchronous) return this.dispenser.topUp()
    try {
      return this.dispenser.topUp((order) => this.#reserveNow(order))
    } catch {
      // It has been published, and the call that runs out will meet it again.
      return undefined
    }
  }

  heal(reason: HealReason): void {
    this.dispenser.drop()
    publish('heal', () => ({ name: this.reserver.name, reason }))
  }

  /** Starts afresh, as a new process would. */
  reset(): void {
    this.dispenser.drop()
    this.#retire()
  }

  /** Hands back what it can. */
  *stop(): Steps<void> {
    const unused = yield* wait(this.dispenser.close(stopped(this.reserver.name)))
    yield* wait(this.reserver.repairing)
    try {
      yield* this.reserver.giveBack(unused)
    } catch {
      // That only leaves a gap, which is no reason to fail a shutdown.
    }
    this.#retire()
  }

  #retire(): void {
    this.reserver.forget()
    this.#wastedEarlier = this.wasted
    this.dispenser = this.#newDispenser()
  }

  *#reserveFor(draw: Draw): Steps<Id[]> {
    const { count, caller, above } = draw
    const { source } = this.reserver
    const { only } = this.#owner.runner
    if (source.lifetime !== 'block' || above !== undefined) return yield* this.#privately(draw)
    // Where there is a pool, a caller that holds a connection may be holding the last one, and a lock.
    const mayBlock = only || caller?.standalone ? caller?.inTransaction() : caller !== undefined
    const mustNotWait = mayBlock && (only || source.onMiss !== 'shared')
    if (mustNotWait) return yield* this.#pastTheQueue(draw)
    if (only?.synchronous)
      return this.dispenser.refillAndTake(count, (order) => this.#reserveNow(order))
    try {
      return yield* wait(this.dispenser.wait(count))
    } catch (error) {
      if (error instanceof JoinedTransaction) return yield* this.#privately(draw)
      throw error
    }
  }

  /**
   * Ids reserved for one call lie above the held ones and those of a refill in flight, so the next
   * row would sort before this one. Hence the held ids go first, and the refill gets a moment to land.
   */
  *#pastTheQueue(draw: Draw): Steps<Id[]> {
    const { count, ahead } = draw
    const { dispenser, reserver } = this
    if (!this.#owner.runner.only && this.#waitsForRefills) {
      const patienceMs = Math.min(PATIENCE_MS, reserver.settings.timeoutMs / 4)
      if ((yield* wait(dispenser.landing(patienceMs))) === false) this.#waitsForRefills = false
      this.#owner.checkRunning(reserver.name)
      const landed = dispenser.tryTake(count)
      if (landed) return landed
    }
    // Ids that a caller keeps must be within their age when the call returns.
    const held = ahead ? [] : dispenser.takeRest()
    const left = dispenser.held
    const own = yield* this.#privately({ ...draw, count: count - held.length })
    if (dispenser.held > left) this.#waitsForRefills = true
    dispenser.missed(count)
    return held.length > 0 ? held.concat(own) : own
  }

  *#privately({ count, caller, ahead, above }: Draw): Steps<Id[]> {
    // A transaction that goes on to insert makes its reservation durable by committing.
    const { ranges } = yield* this.reserver.private(
      count,
      caller,
      ahead || !caller?.inTransaction(),
      above,
    )
    return listIds(ranges)
  }

  *#refill(order: Order): Steps<Block> {
    const block = yield* this.reserver.shared(order)
    if (lastOf(block.ranges.at(-1)!) < (this.reserver.highWater ?? 0n)) this.#waitsForRefills = true
    return block
  }

  #reserveNow(order: Order): Block {
    return perform(this.reserver.shared(order)) as Block
  }

  #newDispenser(): Dispenser {
    const { reserver } = this
    const owner = this.#owner
    return new Dispenser(
      {
        reserve: async (order) => perform(this.#refill(order)),
        runningLow: () => (owner.runner.only ? owner.topUpWhenIdle(this) : void this.topUp()),
        timedOut: () => timedOut(reserver.name, reserver.settings.timeoutMs),
      },
      reserver.settings,
    )
  }
}
