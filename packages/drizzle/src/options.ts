import type { HiLoOptions } from '@hilokit/core'
import { invalidOption, type Check } from '@hilokit/core/adapter'
import { is, Table } from 'drizzle-orm'

export interface DrizzleHiLoOptions extends HiLoOptions {
  /**
   * Your schema module, so that `start`, `adopt`, `release` and `status` know the tables before
   * their first insert. By default, the `schema` or `relations` that `drizzle()` was given.
   */
  readonly schema?: Readonly<Record<string, unknown>> | undefined
}

export const OWN_OPTIONS: Readonly<Record<string, Check>> = { schema: aSchema }

export function tablesIn(schema: object): Table[] {
  return Object.values(schema).filter((value) => is(value, Table))
}

function aSchema(value: unknown, name: string): void {
  if (typeof value !== 'object' || value === null || tablesIn(value).length === 0)
    throw invalidOption(
      name,
      value,
      "an object of tables, as from import * as schema from './schema'",
    )
}
