import { timedGuid, type TimedGuidOptions } from '@hilokit/core'
import { invalidOption, type Check } from '@hilokit/core/adapter'

export interface GuidOptions {
  /**
   * The models whose text id defaults to a timed GUID, which no Prisma schema can say:
   * `{ Event: {}, Receipt: { source: 'A001' } }`.
   */
  readonly guids?: Readonly<Record<string, TimedGuidOptions>> | undefined
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export const checkGuids: Check = (value, name) => {
  if (!isRecord(value)) throw invalidOption(name, value, 'an object such as { Event: {} }')
  for (const [model, options] of Object.entries(value)) {
    if (!isRecord(options) || Object.keys(options).some((option) => option !== 'source'))
      throw invalidOption(`${name}.${model}`, options, "{} or { source: 'A001' }")
    // A bad source should fail at start-up, not at the first insert.
    timedGuid(options)
  }
}
