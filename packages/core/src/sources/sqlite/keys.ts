import { optionalInteger, query, queryOne, type Script } from '../../sql/script.ts'
import { classifySqlite } from './faults.ts'

export const LARGEST_INTEGER = 2n ** 63n - 1n

/**
 * Takes the write lock, as the caller's INSERT would. A transaction that begins with a write waits
 * its turn; one that has read first fails at once if another process is writing.
 */
export function* lockForWriting(table: string): Script<void> {
  try {
    yield* query(`DELETE FROM ${table} WHERE 0`)
  } catch (error) {
    // If the table is missing or a view, the next statement says so better.
    const fault = classifySqlite(error)
    if (fault === 'lock-timeout' || fault === 'conflict') throw error
  }
}

/** A column that isn't the rowid can hold text and fractions too. Numbers sort before any text. */
export function* highestKey({
  table,
  column,
}: {
  table: string
  column: string
}): Script<bigint | undefined> {
  const row = yield* queryOne(
    `SELECT CAST(CAST(max(${column}) AS INTEGER) AS TEXT) AS highest FROM ${table} WHERE ${column} <= ${LARGEST_INTEGER}`,
  )
  return optionalInteger(row?.highest)
}
