import type { DialectName, Insert } from '@hilokit/core/adapter'
import { Column, is, SQL } from 'drizzle-orm'
import { textOf, type Dialect, type InsertConfig } from '../internals.ts'
import type { MarkedKey } from '../keys.ts'

/** Whether the insert's conflict clauses could update or skip a row because it has a filled id. */
export function conflictOn(
  mark: MarkedKey,
  { ignore, onConflict }: InsertConfig,
  database: DialectName,
  dialect: Dialect,
): Insert['conflict'] {
  if (ignore) return 'open'
  if (!onConflict) return undefined
  if (database === 'mysql') return 'guarded'
  const harmless = is(onConflict, SQL)
    ? postgresTargetsOthers(onConflict, dialect.escapeName(mark.name.column))
    : onConflict.every((clause) => sqliteTargetsOthers(clause, mark.column))
  return harmless ? undefined : 'open'
}

/** The clause begins `("a","b")`. One with no target, or in an unknown form, can match any key. */
function postgresTargetsOthers({ queryChunks: [open, target] }: SQL, key: string): boolean {
  return textOf(open) === '(' && textOf(target)?.includes(key) === false
}

/** The clause's second chunk holds the list of its target's columns. */
function sqliteTargetsOthers({ queryChunks: [, target] }: SQL, key: Column): boolean {
  const columns: unknown = is(target, SQL) && target.queryChunks.find(Array.isArray)
  return (
    Array.isArray(columns) && columns.every((each) => is(each, Column) && each.name !== key.name)
  )
}
