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
  const properties = plainPropertiesOf(meta, first)
  const platform = driver.getPlatform()
  if (!properties) return undefined
  if (platform.usesReturningStatement() && driver.getInsertReturningProperties(meta, [first])[0])
    return undefined
  const values = valuesOf(rows, properties)
  if (!values) return undefined

  if (options.convertCustomTypes ?? true) {
    properties.forEach(({ customType, name }, column) => {
      const context = { key: name, mode: 'query-data' } as const
      for (let at = column; customType && at < values.length; at += properties.length)
        if (values[at] !== null)
          values[at] = customType.convertToDatabaseValue(values[at], platform, context)
    })
  }
  const columns = properties.map(({ fieldNames }) => platform.quoteIdentifier(fieldNames[0]!))
  const tuple = `(${'?, '.repeat(columns.length - 1)}?)`
  const head = `insert into ${driver.getTableName(meta, options)} (${columns.join(', ')})`
  const statement = raw(`${head} values ${tuple}${`, ${tuple}`.repeat(rows.length - 1)}`, values)
  return driver.execute(statement, [], 'run', options.ctx, options.loggerContext).then((result) => {
    driver.resolveInsertedPrimaryKeys(meta, rows, result)
    return result
  })
}

/** The row's properties, if each is one column of its own that takes a bound value. */
function plainPropertiesOf(meta: EntityMetadata, row: Data): EntityProperty[] | undefined {
  if (meta.inheritanceType) return undefined
  const properties = Object.keys(row).map((name) => meta.properties[name])
  if (!properties.every(isPlain)) return undefined
  const columns = new Set(properties.map(({ fieldNames }) => fieldNames[0]))
  return columns.size === properties.length ? properties : undefined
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
