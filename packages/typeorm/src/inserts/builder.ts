import type { Insert } from '@hilokit/core/adapter'
import type { EntityMetadata, InsertResult, ObjectLiteral, QueryRunner } from 'typeorm'
import { heldConnection } from '../driver.ts'
import { numberInUpsert } from '../errors.ts'
import { managed, type Managed } from '../installation.ts'
import { BroadcasterResult, dataSourceOf, stock, type BuilderInternals } from '../internals.ts'
import type { EntityKey } from '../keys.ts'
import { blanksIn, withNumbers } from '../numbers.ts'
import { inTransaction } from '../transactions.ts'
import { Statement } from './statement.ts'
import { noteStored } from './unstored.ts'

/**
 * `insert()`, `upsert()` and the query builder all end here. Ids and numbers must be drawn after
 * the listeners and on the statement's connection, so this does TypeORM's steps around the
 * statement, and a copy of the builder does the statement.
 */
export async function executeInsert(
  builder: BuilderInternals,
  metadata: EntityMetadata,
): Promise<InsertResult> {
  const entity = managed(metadata)
  const rows = entity && builder.getValueSets()
  if (!rows?.length) return stock.executeInsert.call(builder)

  const runner = builder.queryRunner ?? dataSourceOf(metadata).createQueryRunner()
  const { callListeners, useTransaction } = builder.expressionMap
  const run = async (): Promise<InsertResult> => {
    if (callListeners) await broadcast(runner, 'broadcastBeforeInsertEvent', metadata, rows)
    const result = await fillAndInsert(entity!, Statement.copying(builder, runner), rows)
    if (callListeners) await broadcast(runner, 'broadcastAfterInsertEvent', metadata, rows)
    return result
  }
  try {
    return await (useTransaction ? inTransaction(runner, run) : run())
  } finally {
    if (runner !== builder.queryRunner) await runner.release()
  }
}

function broadcast(
  { broadcaster }: QueryRunner,
  event: 'broadcastBeforeInsertEvent' | 'broadcastAfterInsertEvent',
  metadata: EntityMetadata,
  rows: readonly ObjectLiteral[],
): Promise<unknown> | undefined {
  const result = new BroadcasterResult()
  for (const row of rows) broadcaster[event](result, metadata, row)
  return result.promises.length > 0 ? result.wait() : undefined
}

function fillAndInsert(
  { key, numbers, allocator }: Managed,
  statement: Statement,
  rows: readonly ObjectLiteral[],
): Promise<InsertResult> {
  const insert = (): Promise<InsertResult> =>
    key ? insertWithIds(key, statement, rows) : statement.runAsStock()
  if (numbers.length === 0) return insert()

  const blanks = rows.flatMap((row) => blanksIn(row, numbers))
  if (blanks.length === 0) return insert()
  const { column } = blanks[0]!
  if (statement.onConflict) throw numberInUpsert(column.entityMetadata.name, column.propertyPath)
  statement.alsoInsert(numbers.map((each) => each.column))
  const { runner } = statement
  return inTransaction(runner, () => withNumbers(allocator, runner, blanks, insert))
}

async function insertWithIds(
  key: EntityKey,
  statement: Statement,
  rows: readonly ObjectLiteral[],
): Promise<InsertResult> {
  const { runner, onConflict } = statement
  const readsIds = statement.inserts(key.column)
  const given = rows.map((row) => (readsIds ? key.givenIn(row) : undefined))
  const explicit = given.filter((id) => id !== undefined)
  const count = rows.length - explicit.length
  const connection = heldConnection(runner)
  const conflict: Insert['conflict'] =
    onConflict && (onConflict === 'update' && key.dialect === 'mysql' ? 'guarded' : 'open')

  const filled = await key.ids.fill({ count, connection, explicit, conflict })
  if (!filled && key.name.optional && !(await key.ids.describe(connection)))
    return statement.runAsStock()

  let next = 0
  const ids = filled ? given.map((id) => id ?? key.toRaw(filled[next++]!)) : given
  if (count > 0) statement.keepKeyOnUpdate(key.column)
  if (conflict === 'guarded' && filled?.length)
    statement.guard(key.column, explicit.length > 0 ? filled : undefined)
  const result = await statement.run(key, ids)
  for (const row of rows) noteStored(key, row, runner)
  return result
}
