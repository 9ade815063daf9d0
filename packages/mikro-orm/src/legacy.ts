// The decorators for projects that use '@mikro-orm/decorators/legacy' (experimentalDecorators).

import type { Series } from '@hilokit/core'
import type { PrimaryKeyOptions } from '@mikro-orm/core'
import { PrimaryKey, Property } from '@mikro-orm/decorators/legacy'
import { keyOptions, numberOptions, type DocumentNumberOptions } from './marks.ts'

/** `@PrimaryKey()`, with the same options, for a key that hilokit generates. */
export function HiLoPrimaryKey<Entity extends object>(
  options: PrimaryKeyOptions<Entity> = {},
): ReturnType<typeof PrimaryKey<Entity>> {
  return PrimaryKey<Entity>(keyOptions(options))
}

/** A text `@Property()` that gets the series' next number in the flush that inserts its entity. */
export function DocumentNumber<Entity extends object>(
  series: Series,
  options?: DocumentNumberOptions<Entity>,
): ReturnType<typeof Property<Entity>> {
  return Property<Entity>(numberOptions(series, options))
}
