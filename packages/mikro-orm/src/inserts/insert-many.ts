import type { Id } from '@hilokit/core/adapter'
import { isRaw } from '@mikro-orm/core'
import type { Database } from '../database.ts'
import { connectionOf } from '../driver.ts'
import { wrap, type Data, type WriteOptions, type WriteResult } from '../internals.ts'
import type { EntityKey } from '../keys.ts'
import { inBatches, type RunBatch } from './batches.ts'

const filledByFlush = new WeakMap<object, unknown>()

/** Tells this row's id from one that the application chose, which hilokit must step past. */
export function markFilled(payload: object, id: unknown): void {
  filledByFlush.set(payload, id)
}

/** The driver call behind a flush, `insertMany`, `insert` of an entity, and pivot tables. */
export function hookInsertMany(database: Database): void {
  const { driver } = database
  wrap(driver, 'nativeInsertMany', (insertMany) => (entity, rows, options = {}, ...rest) => {
    const key = database.keyOfTable(driver.metadata.find(entity))
    if (!key) return insertMany.call(driver, entity, rows, options, ...rest)
    return insert(database, key, rows, options, (batch, ctx) =>
      insertMany.call(driver, entity, batch, { ...options, ctx }, ...rest),
    )
  })
}

async function insert(
  database: Database,
  key: EntityKey,
  rows: Data[],
  { ctx, schema, convertCustomTypes = true }: WriteOptions,
  run: RunBatch,
): Promise<WriteResult> {
  const source = key.in(key.schemaFor(schema))
  const lacking: number[] = []
  const explicit: unknown[] = []
  for (const [index, row] of rows.entries()) {
    const given = row[key.property] ?? row[key.column]
    if (given == null) lacking.push(index)
    else if (given !== filledByFlush.get(row) && !isRaw(given))
      explicit.push(convertCustomTypes ? key.toDatabase(given) : given)
  }

  const count = lacking.length
  const ids =
    count + explicit.length > 0
      ? await database.fill(source, { count, connection: connectionOf(ctx), explicit })
      : undefined
  const filled = ids?.length ? [...rows] : rows
  ids?.forEach((id, index) => {
    const value = key.toEntity(id)
    const place = lacking[index]!
    filled[place] = withKey(rows[place]!, key, convertCustomTypes ? value : key.toDatabase(value))
  })

  try {
    const result = await inBatches(database, filled, ctx, run)
    if (ids?.length) report(result, key, lacking, ids)
    return result
  } catch (error) {
    throw source.failed(error) ?? error
  }
}

/** A row may name its key by the property or by the column, and must not come to have both. */
function withKey(row: Data, { property, column }: EntityKey, value: unknown): Data {
  return { ...row, [column in row && !(property in row) ? column : property]: value }
}

/** Puts the ids where MikroORM looks for those that the database has generated. */
function report(result: WriteResult, key: EntityKey, places: number[], ids: Id[]): void {
  const { rows, insertedIds } = result
  places.forEach((place, index) => {
    const id = key.toReported(ids[index]!)
    if (insertedIds) insertedIds[place] = id
    rows[place] = { ...rows[place], [key.column]: id }
  })
  insertedIds?.forEach((id, place) => (rows[place] ??= { [key.column]: id }))
  result.row = rows[0]
  result.insertId = rows[0]?.[key.column]
}
