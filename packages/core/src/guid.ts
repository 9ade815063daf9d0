import { randomInt } from 'node:crypto'
import { V7Generator } from 'uuidv7'
import { impossibleGuidTime, invalidSource, malformedGuid, notGuidOptions } from './errors/guid.ts'

export interface TimedGuidOptions {
  /** A site code to put in front: 1 to 32 letters, digits, `_`, `.` or `-`. */
  readonly source?: string | undefined
}

export interface ParsedGuid {
  readonly source: string | undefined
  readonly time: Date
  /** In lower case. */
  readonly uuid: string
}

const SOURCE = /^[\p{L}\p{M}\p{N}_.-]{1,32}$/u
const GUID = /^(?:(.{1,64})-)?(\d{17})-([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/i
const TIMESTAMP_FIELDS = /(....)(..)(..)(..)(..)(..)(...)/

// The ESM and CJS builds must count on one generator, or their GUIDs would interleave out of order.
const GENERATOR = Symbol.for('hilokit.guid.generator')
const shared: typeof globalThis & { [GENERATOR]?: V7Generator } = globalThis

function createGenerator(): V7Generator {
  // randomInt draws from a buffer; the library's default asks the system every eighth time.
  const generator = new V7Generator({ nextUint32: () => randomInt(2 ** 32) })
  // However far the clock steps back, hold the last time and count on instead of starting over.
  generator.setRollbackAllowance(2 ** 48 - 1)
  return generator
}

let latest = { time: NaN, timestamp: '' }

function timestampOf(time: number): string {
  if (time !== latest.time) {
    latest = { time, timestamp: new Date(time).toISOString().replaceAll(/\D/g, '') }
  }
  return latest.timestamp
}

function prefixOf(options: unknown): string {
  if (options == null) return ''
  if (typeof options !== 'object') throw notGuidOptions()
  const source = 'source' in options ? options.source : undefined
  if (source === undefined) return ''
  // A class instance may be an entity with a `source` column. Not `=== Object.prototype`, which
  // is false for a plain object from another realm, as under Jest.
  const prototype: unknown = Object.getPrototypeOf(options)
  if (prototype && Object.getPrototypeOf(prototype)) throw notGuidOptions()
  if (typeof source !== 'string' || !SOURCE.test(source)) throw invalidSource(source)
  return `${source}-`
}

/**
 * Makes a key that needs no database: `[source-]yyyyMMddHHmmssSSS-<UUIDv7>`, in UTC. Each sorts as
 * text after all that this thread made before with the same source, whatever the clock does.
 */
export function timedGuid(options?: TimedGuidOptions): string
/** As a callback, such as MikroORM's `onCreate(entity, em)`, it ignores what it is passed. */
export function timedGuid(entity: unknown, context: unknown, ...rest: unknown[]): string
// Last, because TypeScript infers a callback's type from the last overload.
export function timedGuid(): string
export function timedGuid(...args: unknown[]): string {
  const prefix = args.length === 1 ? prefixOf(args[0]) : ''
  const uuid = (shared[GENERATOR] ??= createGenerator()).generate()
  // The timestamp is the UUID's own first 48 bits, so that the two can't disagree about order.
  let time = 0
  for (let index = 0; index < 6; index++) time = time * 256 + uuid.bytes[index]!
  return `${prefix}${timestampOf(time)}-${uuid.toString()}`
}

/**
 * Takes a timed GUID apart. Space around it, as a CHAR column adds, is ignored.
 *
 * @throws `INVALID_GUID` for anything else.
 */
export function parseGuid(guid: string): ParsedGuid {
  const [, source, timestamp, uuid] = (typeof guid === 'string' && GUID.exec(guid.trim())) || []
  if (!timestamp || !uuid || (source && !SOURCE.test(source))) throw malformedGuid(guid)

  const iso = timestamp.replace(TIMESTAMP_FIELDS, '$1-$2-$3T$4:$5:$6.$7Z')
  const time = new Date(iso)
  // Date rolls 30 February over into March.
  if (time.toJSON() !== iso) throw impossibleGuidTime(timestamp)
  return { source, time, uuid: uuid.toLowerCase() }
}
