import { missingProperty } from '../errors/series.ts'
import { invalidOption } from '../errors/usage.ts'
import { checkShape, type Check } from '../options.ts'
import { rulesOf, type Series } from './define-series.ts'
import type { NumberRequest } from './numbering.ts'
import type { NumberOptions } from './slot.ts'

/** A property of the entity, by name, or a function of the entity. */
type From<Entity, Value> = (keyof Entity & string) | ((entity: Entity) => Value)

/** Where a number column finds its document's scope and date. */
export interface NumberColumnOptions<Entity> {
  readonly scope?: From<Entity, NumberOptions['scope']> | undefined
  /** Now, unless this is given and the entity has a value. */
  readonly date?: From<Entity, NumberOptions['date']> | undefined
}

const aSource: Check = (value, name) => {
  if (typeof value === 'function' || (typeof value === 'string' && value !== '')) return
  throw invalidOption(name, value, "a property's name, or a function of the entity")
}

/**
 * For an ORM's column decorator: checks its arguments at once, and returns what makes an entity's
 * request for `allocator.series.takeEach`.
 */
export function numberColumn<Entity extends object>(
  series: Series,
  options: NumberColumnOptions<Entity> = {},
): (entity: Entity) => NumberRequest {
  rulesOf(series)
  checkShape(options, { scope: aSource, date: aSource })
  return (entity) => {
    const scope = read(entity, options.scope)
    // Null is a document with no scope. Undefined is one whose scope was forgotten or misspelt.
    if (options.scope && scope === undefined) throw missingProperty(series.name, options.scope)
    return { series, scope, date: read(entity, options.date) }
  }
}

/** The value is checked when the number is taken. */
function read<Entity, Value>(entity: Entity, from?: From<Entity, Value>): Value | undefined {
  return typeof from === 'function' ? from(entity) : from && (entity[from] as Value)
}
