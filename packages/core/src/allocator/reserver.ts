import { highestOf, lastOf, type Range } from '../engine/block.ts'
import type { Order } from '../engine/dispenser.ts'
import { wait, type Eventually, type Steps } from '../engine/eventually.ts'
import { hasCode, HiLoError } from '../errors/hilo-error.ts'
import { fenceUnavailable, notAdopted } from '../errors/keys.ts'
import { publish, type HealReason } from '../events.ts'
import type { Settings } from '../options.ts'
import type {
  AdoptRequest,
  Refusal,
  Reservation,
  ReserveRequest,
  Source,
} from '../sources/source.ts'
import type { Connection } from '../sql/connection.ts'
import type { Job, Runner } from '../sql/runner.ts'
import type { Script } from '../sql/script.ts'
import { Tally } from './tally.ts'
import { Upkeep } from './upkeep.ts'

/** Thrown to the key, which reads the catalog again and repeats the call. */
export class CatalogChanged extends Error {}

/** While a fence is down, the database is asked about it this often, not on every insert. */
const OUTAGE_RECHECK_MS = 1000

/** Under load, one upsert in this long looks whether the generator is behind, not each of them. */
const CATCH_UP_EVERY_MS = 50

interface ReserverOwner {
  /** The ids held can no longer be trusted. */
  heal(reason: HealReason): void
}

/** Gets one generator's blocks from its source, and acts on the source's refusals. */
export class Reserver {
  readonly name: string
  readonly settings: Settings
  readonly tally: Tally
  source: Source
  /** Rises when the catalog may have changed, which tells keys to read it again. */
  epoch = 0
  /** The highest id that this process has reserved. Every later block lies above it. */
  highWater: bigint | undefined
  readonly #runner: Runner
  readonly #owner: ReserverOwner
  #upkeep: Upkeep
  #checked: Source | undefined
  /** A rollback may have made the source forget ids that a caller keeps. */
  #mayHaveForgotten = false
  #caughtUpAt = -Infinity
  #catchingUp = 0
  #latestShared: Reservation | undefined
  #outage: { readonly error: HiLoError; readonly until: number } | undefined

  constructor(
    name: string,
    source: Source,
    settings: Settings,
    runner: Runner,
    owner: ReserverOwner,
  ) {
    this.name = name
    this.source = source
    this.settings = settings
    this.tally = new Tally(name)
    this.#upkeep = new Upkeep(name)
    this.#runner = runner
    this.#owner = owner
  }

  /** The adoption or repair under way in the background. It never rejects. */
  get repairing(): Promise<void> | undefined {
    return this.#upkeep.running
  }

  /** Whether an insert is known to get a fresh id from the source's series by leaving it out. */
  get isNative(): boolean {
    return this.#checked === this.source && !this.#mayHaveForgotten
  }

  /** Finds out what {@link isNative} says, once per source. */
  *checkNative(caller: Connection | undefined): Steps<void> {
    const { source } = this
    if (!source.native || this.#checked === source) return
    if (source.checkNative) {
      const job = this.job(() => source.checkNative!(caller?.inTransaction() ?? false))
      yield* wait(caller ? this.#runner.on(caller, job) : this.#runner.apart(job))
    }
    this.#checked = source
  }

  /** Whether {@link catchUp} is due. While one caller looks, the others go by the look before. */
  get mayBeBehind(): boolean {
    const trustedMs = CATCH_UP_EVERY_MS * (this.#catchingUp > 0 ? 2 : 1)
    return this.source.catchUp !== undefined && performance.now() - this.#caughtUpAt > trustedMs
  }

  /**
   * After a restore or an import, rows can lie above the generator. An upsert that takes its id from
   * there would overwrite them one by one, and never make the reservation that heals it.
   */
  *catchUp(caller: Connection | undefined): Steps<void> {
    if (!this.mayBeBehind) return
    const { source, name } = this
    const startedAt = performance.now()
    const job = this.job(() => source.catchUp!(this.highWater))
    this.#catchingUp++
    try {
      const wasBehind = yield* wait(caller ? this.#runner.on(caller, job) : this.#runner.apart(job))
      if (wasBehind) publish('heal', () => ({ name, reason: 'behind' }))
      this.#caughtUpAt = Math.max(this.#caughtUpAt, startedAt)
    } finally {
      this.#catchingUp--
    }
  }

  /** Ids that the application chose may lie ahead of the generator, so the next upsert looks. */
  noteExplicit(ids: Iterable<bigint>): void {
    for (const id of ids) if (id > (this.highWater ?? 0n)) this.#caughtUpAt = -Infinity
  }

  job<T>(script: () => Script<T>): Job<T> {
    return { subject: this.name, timeoutMs: this.settings.timeoutMs, script }
  }

  /** Throws what the last reservation was refused with, if that was a moment ago. */
  checkOutage(): void {
    if (this.#outage && performance.now() < this.#outage.until) throw this.#outage.error
  }

  /** A block that the whole process may use: it is committed before anyone sees it. */
  *shared(order: Order): Steps<Reservation> {
    const request = { ...order, floor: this.highWater, joined: false, durable: true, probed: false }
    this.#latestShared = yield* this.#reserve(request, true, (job) => this.#runner.apart(job))
    return this.#latestShared
  }

  /** Exactly `count` ids for one call, without waiting for anything that the caller could block. */
  *private(
    count: number,
    caller: Connection | undefined,
    durable: boolean,
    above?: bigint,
  ): Steps<Reservation> {
    const { source } = this
    const order = { count, atLeast: count, durable }
    if (caller && (source.onMiss === 'caller' || this.#runner.only)) {
      const request = {
        ...order,
        floor: this.#floor(above),
        joined: caller.inTransaction(),
        probed: false,
      }
      return yield* this.#reserve(request, false, (job) => this.#runner.on(caller, job))
    }
    const highest =
      caller &&
      source.probe &&
      (yield* wait(
        this.#runner.on(
          caller,
          this.job(() => source.probe!()),
        ),
      ))
    const request = {
      ...order,
      floor: highestOf(this.#floor(above), highest),
      joined: false,
      probed: highest !== undefined,
    }
    return yield* this.#reserve(request, false, (job) => this.#runner.apart(job))
  }

  /** Hands back the unbroken run of unused ids that ends where the latest shared block does. */
  *giveBack(unused: readonly Range[]): Steps<void> {
    const latest = this.#latestShared
    if (!latest?.giveBack || this.#runner.only?.inTransaction()) return
    const end = latest.ranges.at(-1)!
    const past = lastOf(end) + end.step
    let first = past
    for (const range of unused.toReversed()) {
      if (lastOf(range) + range.step !== first) break
      first = range.first
    }
    if (first < past) yield* wait(this.#runner.apart(this.job(() => latest.giveBack!(first))))
  }

  adoptRequest(overrides: Partial<AdoptRequest> = {}): AdoptRequest {
    const gap = this.settings.fenceGap
    return {
      mode: 'consent',
      gap,
      advance: false,
      restripe: false,
      margin: 1n,
      joined: false,
      ...overrides,
    }
  }

  /** The database's side has been put right, or changed: nothing known of its troubles holds. */
  refresh(): void {
    this.#outage = undefined
    this.#caughtUpAt = -Infinity
    this.epoch++
  }

  /** Forgets the past too, for a database that was emptied on purpose. */
  forget(): void {
    this.refresh()
    this.highWater = undefined
    this.#mayHaveForgotten = false
    this.#latestShared = undefined
    this.#upkeep = new Upkeep(this.name)
  }

  #floor(above: bigint | undefined): bigint | undefined {
    return highestOf(this.highWater, above)
  }

  *#reserve(
    request: ReserveRequest,
    shared: boolean,
    run: (job: Job<Reservation | Refusal>) => Eventually<Reservation | Refusal>,
  ): Steps<Reservation> {
    const { source, name } = this
    const upkeep = this.#upkeep
    const startedAt = performance.now()
    try {
      const outcome = yield* wait(run(this.job(() => source.reserve(request))))
      if (typeof outcome === 'string') throw this.#refused(outcome, request)
      // After `forget`, which replaces the upkeep, a block that was on its way belongs to the past.
      if (upkeep === this.#upkeep)
        this.highWater = highestOf(lastOf(outcome.ranges.at(-1)!), this.highWater)
      if (!request.joined) this.#mayHaveForgotten = false
      else if (request.durable && source.rollsBack) this.#mayHaveForgotten = true
      this.tally.reservation(outcome, source, shared, startedAt)
      if (outcome.nearFence) this.#repair({ mode: 'repair', margin: BigInt(request.count) * 8n })
      return outcome
    } catch (error) {
      if (error instanceof CatalogChanged || (error instanceof HiLoError && !error.retryable))
        this.epoch++
      if (hasCode(error, 'CONNECTION_LOST')) this.#owner.heal('connection-lost')
      if (error instanceof HiLoError) publish('error', () => ({ name, error }))
      throw error
    }
  }

  #refused(refusal: Refusal, { atLeast }: Order): Error {
    if (refusal === 'stale') return new CatalogChanged()
    const { adopt } = this.settings
    // A release ends the consent of the processes that were running at the time.
    if (
      refusal === 'unadopted' ||
      (refusal === 'released' && adopt && this.highWater === undefined)
    ) {
      if (!adopt) return notAdopted(this.name, this.source.adoptionStep ?? 'adopt it')
      this.#repair({ mode: 'consent' })
      return this.#upkeep.obstacle ?? this.#beginOutage('unadopted')
    }
    if (refusal === 'lost') this.#owner.heal('fence-lost')
    if (refusal !== 'released') this.#repair({ mode: 'repair', margin: BigInt(atLeast) })
    const { obstacle } = this.#upkeep
    return hasCode(obstacle, 'EXHAUSTED') ? this.#beginOutage(obstacle) : this.#beginOutage(refusal)
  }

  #beginOutage(why: Exclude<Refusal, 'stale'> | HiLoError): HiLoError {
    const error = typeof why === 'string' ? fenceUnavailable(this.name, why) : why
    this.#outage = { error, until: performance.now() + OUTAGE_RECHECK_MS }
    return error
  }

  #repair(overrides: Partial<AdoptRequest>): void {
    const { source, name } = this
    const request = this.adoptRequest(overrides)
    this.#upkeep.start(async () => {
      try {
        const job = this.job(() => source.adopt(request))
        const changes = await this.#runner.alone(job, { patient: request.mode === 'consent' })
        if (changes.length > 0) publish('heal', () => ({ name, reason: 'fence-set' }))
      } finally {
        this.refresh()
      }
    })
  }
}
