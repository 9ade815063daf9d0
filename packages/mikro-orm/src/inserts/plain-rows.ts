// MikroORM decides anew for each value how to write it, so a row's id costs more than the server
// takes to store it. Most batches need that decided once for each column.

import {
  isRaw,
  raw,
  ReferenceKind,
  type EntityMetadata,
  type EntityProperty,
} from '@mikro-orm/core'
import type { Data, SqlDriver, WriteOptions, WriteResult } from '../internals.ts'
import type { EntityKey } from '../keys.ts'

interface Layout {
  readonly properties: readonly EntityProperty[]
  readonly columns: string
  readonly tuple: string
}

/** An entity's rows mostly have the properties that they had the time before. */
const lastLayouts = new WeakMap<EntityKey, Layout>()

/**
 * Sends the statement that the driver's `nativeInsertMany` would, if the rows all have an id, all
 * have the same properties, and leave nothing to be read back. Otherwise it gives undefined.
 */
export function insertPlainRows(
  driver: SqlDriver,
  key: EntityKey,
  rows: readonly Data[],
  options: WriteOptions,
): Promise<WriteResult> | undefined {
  const { meta } = key
  const first = rows[0]
  if (first?.[key.property] == null || options.signal || options.inflightQueryAbortStrategy)
    return undefined
  let layout = lastLayouts.get(key)
  let values = layout && valuesOf(rows, layout.properties)
  if (!values) {
    layout = layoutOf(driver, meta, first)
    values = layout && valuesOf(rows, layout.properties)
    if (!values) return undefined
    lastLayouts.set(key, layout!)
  }
  const { properties, columns, tuple } = layout!
  const platform = driver.getPlatform()

  if (options.convertCustomTypes ?? true) {
    properties.forEach(({ customType, name }, column) => {
      if (!customType) return
      const context = { key: name, mode: 'query-data' } as const
      for (let at = column; at < values.length; at += properties.length)
        if (values[at] !== null)
          values[at] = customType.convertToDatabaseValue(values[at], platform, context)
    })
  }

  const head = `insert into ${driver.getTableName(meta, options)} (${columns})`
  const statement = raw(`${head} values ${tuple}${`, ${tuple}`.repeat(rows.length - 1)}`, values)
  return driver.execute(statement, [], 'run', options.ctx, options.loggerContext).then((result) => {
    driver.resolveInsertedPrimaryKeys(meta, rows, result)
    return result
  })
}

/** Undefined unless each of the row's properties is one column of its own that takes a bound value. */
function layoutOf(driver: SqlDriver, meta: EntityMetadata, row: Data): Layout | undefined {
  if (meta.inheritanceType) return undefined
  const properties = Object.keys(row).map((name) => meta.properties[name])
  if (!properties.every(isPlain)) return undefined
  const platform = driver.getPlatform()
  if (platform.usesReturningStatement() && driver.getInsertReturningProperties(meta, [row])[0])
    return undefined
  const columns = properties.map(({ fieldNames }) => platform.quoteIdentifier(fieldNames[0]!))
  if (new Set(columns).size < columns.length) return undefined
  return {
    properties,
    columns: columns.join(', '),
    tuple: `(${columns.map(() => '?').join(', ')})`,
  }
}

const PLAIN_KINDS = [ReferenceKind.SCALAR, ReferenceKind.MANY_TO_ONE, ReferenceKind.ONE_TO_ONE]

function isPlain(property: EntityProperty | undefined): property is EntityProperty {
  return (
    property?.fieldNames?.length === 1 &&
    PLAIN_KINDS.includes(property.kind) &&
    !(property.customType && 'convertToDatabaseValueSQL' in property.customType)
  )
}

/** Row after row. Undefined if a row has other properties, or any value is SQL or a default. */
function valuesOf(
  rows: readonly Data[],
  properties: readonly EntityProperty[],
): unknown[] | undefined {
  const values: unknown[] = []
  for (const row of rows) {
    let column = 0
    for (const name in row) {
      const value = row[name]
      const property = properties[column++]
      if (name !== property?.name || value === undefined) return undefined
      if (value === null ? !property.nullable : typeof value === 'object' && isRaw(value))
        return undefined
      values.push(value)
    }
    if (column < properties.length) return undefined
  }
  return values
}
