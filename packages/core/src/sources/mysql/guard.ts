import type { Id } from '../../engine/block.ts'
import { cluesIn } from '../../sql/faults.ts'

/** Adding to this fails in every SQL mode, and costs the server less than a subquery that fails. */
const LARGEST_UNSIGNED = '18446744073709551615'

/**
 * The first assignment for an `ON DUPLICATE KEY UPDATE` whose ids hilokit filled in. If the row
 * that was hit has the filled id, somebody took it by hand; an overflow then fails the
 * statement before that row is overwritten. A hit on any other unique key passes.
 *
 * `column` is quoted. Give `filled` when the statement has explicit ids too. Never use this with
 * IGNORE, which turns the error into a warning and goes on to overwrite the row.
 */
export function guardDuplicateKey(column: string, filled?: readonly Id[]): string {
  const ours = filled ? ` AND ${column} IN (${filled.join(', ')})` : ''
  // With the column in it, the server can't work the sum out before it has a row.
  const overflow = `${LARGEST_UNSIGNED} + (${column} | 1)`
  return `${column} = IF(${column} = VALUES(${column})${ours}, ${overflow}, ${column})`
}

/**
 * An assignment for `ON DUPLICATE KEY UPDATE` that makes `insertId` name the row that was hit, even
 * if nothing in it changes. `column` is quoted.
 */
export function reportDuplicateKey(column: string): string {
  return `${column} = LAST_INSERT_ID(${column})`
}

export function isGuardTripped(error: unknown): boolean {
  const { codes, text } = cluesIn(error)
  return codes.includes('1690') && text.includes(`${LARGEST_UNSIGNED} + (`)
}
