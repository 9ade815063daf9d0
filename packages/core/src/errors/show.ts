import { inspect } from 'node:util'

/** A caller's value, for a message. Objects stay closed and URLs are cut: they may hold a password. */
export function show(value: unknown): string {
  const safe = typeof value === 'string' ? value.replace(/(:\/\/|password\s*=)[^]*/i, '$1…') : value
  return inspect(safe, { depth: -1, maxStringLength: 100, breakLength: Infinity })
}
