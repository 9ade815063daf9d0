import type { Id } from '../../engine/block.ts'
import { cluesIn } from '../../sql/faults.ts'

/**
 * The first assignment for an `ON DUPLICATE KEY UPDATE` whose ids hilokit filled in. If the row
 * that was hit has the filled id, somebody took it by hand; a two-row subquery then fails the
 * statement before that row is overwritten. A hit on any other unique key passes.
 *
 * `column` is quoted. Give `filled` when the statement has explicit ids too. Never use this with
 * IGNORE, which turns the error into a warning and goes on to overwrite the row.
 */
export function guardDuplicateKey(column: string, filled?: readonly Id[]): string {
  const ours = filled ? ` AND ${column} IN (${filled.join(', ')})` : ''
  return `${column} = IF(${column} = VALUES(${column})${ours}, (SELECT 1 UNION ALL SELECT 2), ${column})`
}

/**
 * An assignment for `ON DUPLICATE KEY UPDATE` that makes `insertId` name the row that was hit, even
 * if nothing in it changes. `column` is quoted.
 */
export function reportDuplicateKey(column: string): string {
  return `${column} = LAST_INSERT_ID(${column})`
}

export function isGuardTripped(error: unknown): boolean {
  return cluesIn(error).codes.includes('1242')
}
