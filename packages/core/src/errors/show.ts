import { inspect } from 'node:util'

/** A caller's value, for a message. Objects stay closed: they may hold a password. */
export function show(value: unknown): string {
  return inspect(value, { depth: -1, maxStringLength: 100, breakLength: Infinity })
}
