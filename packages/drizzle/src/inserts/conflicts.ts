import type { DialectName, Insert } from '@hilokit/core/adapter'
import { Column, is, SQL } from 'drizzle-orm'
import { givenValue, textOf, type Dialect, type InsertConfig } from '../internals.ts'
import type { MarkedKey } from '../keys.ts'

const QUOTED_NAME = /"(?:[^"]|"")*"/g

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
    ? postgresTargets(onConflict, mark, dialect) === false
    : onConflict.every((clause) => sqliteTargets(clause, mark) === false)
  return harmless ? undefined : 'open'
}

/**
 * Where no row brings an id, all that a clause on the key could match is a stranger's row that
 * happens to have a new one. Without the clause, that fails as it does in a plain insert.
 */
export function withoutClausesOn(
  mark: MarkedKey,
  config: InsertConfig,
  dialect: Dialect,
): InsertConfig {
  const { onConflict, values } = config
  if (!onConflict || values.some((row) => givenValue(row[mark.field]) !== undefined)) return config
  if (is(onConflict, SQL))
    return postgresTargets(onConflict, mark, dialect)
      ? { ...config, onConflict: undefined }
      : config
  return { ...config, onConflict: onConflict.filter((clause) => !sqliteTargets(clause, mark)) }
}

/** The clause begins `("a","b")`. Undefined if it has no target, as on MySQL, or another form. */
function postgresTargets(
  { queryChunks: [open, target] }: SQL,
  { name }: MarkedKey,
  dialect: Dialect,
): boolean | undefined {
  if (textOf(open) !== '(') return undefined
  return textOf(target)?.match(QUOTED_NAME)?.includes(dialect.escapeName(name.column))
}

/** The clause's second chunk holds the list of its target's columns. Undefined as above. */
function sqliteTargets(
  { queryChunks: [, target] }: SQL,
  { column }: MarkedKey,
): boolean | undefined {
  const columns: unknown = is(target, SQL) && target.queryChunks.find(Array.isArray)
  if (!Array.isArray(columns) || !columns.every((each) => is(each, Column))) return undefined
  return columns.some(({ name }) => name === column.name)
}
