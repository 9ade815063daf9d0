import type { Id, Key } from '@hilokit/core/adapter'
import { isRaw } from '@mikro-orm/core'
import type { Installation } from '../installation.ts'
import {
  hasFamiliarInsert,
  wrap,
  type Data,
  type WriteOptions,
  type WriteResult,
} from '../internals.ts'
import type { EntityKey } from '../keys.ts'
import { connectionOf } from '../transactions.ts'
import { inBatches, withValue, type RunBatch } from './batches.ts'
import { insertPlainRows } from './plain-rows.ts'

export interface FlushOptions extends WriteOptions {
  /** A flush has asked for every row's id, and none is the application's own. */
  readonly hilokitSettled?: true
}

/** `ours` says that hilokit has put ids in the rows, and will report them. */
type Run = (rows: Data[], ours: boolean) => Promise<WriteResult>

/** The driver call behind a flush, `insertMany`, `insert` of an entity, and pivot tables. */
export function hookInsertMany(installation: Installation): void {
  const { driver } = installation
  const familiar = hasFamiliarInsert(driver)
  wrap(driver, 'nativeInsertMany', (insertMany) => (entity, rows, given, ...rest) => {
    const options: FlushOptions = given ?? {}
    const asStock = (batch: Data[], own: WriteOptions): Promise<WriteResult> =>
      insertMany.call(driver, entity, batch, own, ...rest)
    const key = installation.keyOfTable(driver.metadata.find(entity))
    if (!key) return asStock(rows, options)
    const source = key.in(key.schemaFor(options.schema))

    const run: Run = (all, ours) => {
      const quick = ours && familiar && rest.length === 0
      const write: RunBatch = (batch, ctx) => {
        const own = ctx === options.ctx ? options : { ...options, ctx }
        return (quick && insertPlainRows(driver, key, batch, own)) || asStock(batch, own)
      }
      return inBatches(installation, all, options.ctx, write).catch((error: unknown) => {
        throw source.failed(error) ?? error
      })
    }
    return options.hilokitSettled
      ? run(rows, true)
      : insert(installation, key, source, rows, options, run)
  })
}

async function insert(
  installation: Installation,
  key: EntityKey,
  source: Key,
  rows: Data[],
  { ctx, convertCustomTypes = true }: WriteOptions,
  run: Run,
): Promise<WriteResult> {
  const lacking: number[] = []
  const explicit: unknown[] = []
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!
    const given = row[key.property] ?? row[key.column]
    if (given == null) lacking.push(index)
    else if (!isRaw(given)) explicit.push(convertCustomTypes ? key.toDatabase(given) : given)
  }

  const connection = connectionOf(ctx)
  const count = lacking.length
  const ids = await installation.fill(source, { count, connection, explicit, wanted: false })
  if (!ids?.length) return run(rows, false)

  const filled = [...rows]
  lacking.forEach((place, index) => {
    const value = key.toEntity(ids[index]!)
    filled[place] = withKey(rows[place]!, key, convertCustomTypes ? value : key.toDatabase(value))
  })
  const result = await run(filled, true)
  report(result, key, lacking, ids)
  return result
}

/** A row may name its key by the property or by the column, and must not come to have both. */
function withKey(row: Data, { property, column }: EntityKey, value: unknown): Data {
  return withValue(row, column in row && !(property in row) ? column : property, value)
}

/** Puts the ids where MikroORM looks for those that the database has generated. */
function report(result: WriteResult, key: EntityKey, places: number[], ids: Id[]): void {
  const { rows, insertedIds } = result
  places.forEach((place, index) => {
    const id = key.toReported(ids[index]!)
    if (insertedIds) insertedIds[place] = id
    const row = (rows[place] ??= {})
    row[key.column] = id
  })
  insertedIds?.forEach((id, place) => (rows[place] ??= { [key.column]: id }))
  result.row = rows[0]
  result.insertId = rows[0]?.[key.column]
}
