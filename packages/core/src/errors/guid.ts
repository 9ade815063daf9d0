import { HiLoError } from './hilo-error.ts'
import { show } from './show.ts'

export function invalidSource(source: unknown): HiLoError {
  return new HiLoError('INVALID_ARGUMENT', {
    problem: `${show(source)} can't be the source of a timed GUID.`,
    fix: "Use a string of 1 to 32 letters, digits, '_', '.' or '-', such as 'A001', or leave it out.",
  })
}

export function notGuidOptions(): HiLoError {
  return new HiLoError('INVALID_ARGUMENT', {
    problem:
      'timedGuid() takes its source only from a plain object, never from a string or an entity.',
    fix: "Call timedGuid({ source: 'A001' }), or pass () => timedGuid() as a callback.",
  })
}

export function malformedGuid(value: unknown): HiLoError {
  return new HiLoError('INVALID_GUID', {
    problem: `${show(value)} is not a timed GUID.`,
    fix: 'Pass the whole value: an optional source and a dash, 17 digits, a dash and a UUID.',
  })
}

export function impossibleGuidTime(timestamp: string): HiLoError {
  return new HiLoError('INVALID_GUID', {
    problem: `The timed GUID's timestamp, ${timestamp}, is not a real time.`,
    fix: 'Check the value for a typing error: the digits are yyyyMMddHHmmssSSS, in UTC.',
  })
}
