import type { DialectName } from '@hilokit/core/adapter'
import { noDatabase } from '../errors.ts'
import type { Access } from './access.ts'

/** The client of `drizzle.mock()` is an object literal with no methods. */
export function isMock(client: object): boolean {
  return (
    Object.getPrototypeOf(client) === Object.prototype &&
    Object.values(client).every((member) => typeof member !== 'function')
  )
}

/** Enough for `toSQL()`, which draws no ids. */
export function mock(dialect: DialectName): Access {
  const refuse = (): never => {
    throw noDatabase()
  }
  return {
    driver: { dialect, open: async () => refuse(), bind: refuse },
    pinned: false,
    connectionOf: refuse,
    stopOnClose() {},
  }
}
