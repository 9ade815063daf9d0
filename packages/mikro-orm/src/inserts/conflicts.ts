import { guardDuplicateKey, type Id, type Insert } from '@hilokit/core/adapter'
import { raw } from '@mikro-orm/core'
import type { Database } from '../database.ts'
import type { Builder, ConflictClause, Data, WriteResult } from '../internals.ts'
import type { EntityKey } from '../keys.ts'

/** Whether the clause could act on a row that has a filled id, and whether it can be guarded. */
export function conflictOf(
  { allocator }: Database,
  key: EntityKey,
  clause: ConflictClause | undefined,
): Insert['conflict'] {
  if (!clause) return undefined
  // MySQL has no conflict target: any unique key matches.
  if (allocator.dialect.name === 'mysql') return clause.ignore ? 'open' : 'guarded'
  const { fields } = clause
  const elsewhere =
    Array.isArray(fields) &&
    fields.length > 0 &&
    fields.every((field) => field.toLowerCase() !== key.column.toLowerCase())
  return elsewhere ? undefined : 'open'
}

/** Merging "every column" must not come to mean the filled key, which would renumber the row hit. */
export function keepingKey(clause: ConflictClause, key: EntityKey, rows: Data[]): ConflictClause {
  if (!('merge' in clause) || (clause.merge && !Array.isArray(clause.merge))) return clause
  const merged = clause.merge ?? Object.keys(rows[0]!)
  const merge = merged.filter((name) => name !== key.column && name !== key.property)
  if (merge.length > 0) return { ...clause, merge }
  // An empty list would mean every column again.
  const unchanged = raw('??', [`${key.meta.tableName}.${key.column}`])
  return { ...clause, merge: { [key.column]: unchanged } }
}

/** Makes a MySQL upsert fail before it overwrites a row that someone gave a filled id by hand. */
export function addGuard(
  { allocator }: Database,
  builder: Builder,
  key: EntityKey,
  filled: readonly Id[] | undefined,
): void {
  const clause = builder.getNativeQuery().options.onConflict
  if (!clause?.merge) return
  const { merge } = clause
  const assignments = Array.isArray(merge)
    ? Object.fromEntries(merge.map((column) => [column, raw('values(??)', [column])]))
    : merge
  const column = allocator.dialect.quote(key.column)
  const guard = guardDuplicateKey(column, filled).slice(`${column} = `.length)
  // LAST_INSERT_ID makes the server report the row that was hit, even if nothing in it changes.
  const guarded = `IF(LAST_INSERT_ID(${column}) IS NULL, NULL, ${guard})`
  const own = assignments[key.column]
  const value = own === undefined ? raw(guarded) : raw(`IF(${guarded} IS NULL, NULL, ?)`, [own])
  clause.merge = { ...assignments, [key.column]: value }
}

/**
 * What MySQL would have reported with autoincrement: the first new row's id, or that of a row that
 * was hit. For explicit ids it reports the last row's, even if that row was skipped.
 */
export function insertIdOf(
  clause: ConflictClause | undefined,
  key: EntityKey,
  given: readonly (Id | undefined)[],
  { insertId, affectedRows }: WriteResult,
): unknown {
  if (clause?.ignore && affectedRows < given.length) return undefined
  const hit =
    clause &&
    !clause.ignore &&
    insertId !== undefined &&
    !given.some((id) => id !== undefined && Number(id) === insertId)
  return hit ? insertId : key.toReported(given.find((id) => id !== undefined)!)
}
