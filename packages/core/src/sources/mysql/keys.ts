import { optionalInteger, queryOne, type Script } from '../../sql/script.ts'
import { quoted } from '../dialect.ts'
import { backtick, type ColumnFacts } from './catalog.ts'
import { classifyMysql } from './faults.ts'

/** A statement of its own: inside the counter's UPDATE it would wait for the caller's inserts. */
export function* highestKey(facts: ColumnFacts, below?: bigint): Script<bigint | undefined> {
  const { table, column } = quoted({ quote: backtick }, facts)
  const where = below === undefined ? '' : ` WHERE ${column} < ${below}`
  const row = yield* queryOne(
    `SELECT CAST(MAX(${column}) AS CHAR) AS highest FROM ${table}${where}`,
  )
  return optionalInteger(row?.highest)
}

/**
 * The highest key, if it can be had. The table may be locked by the very caller that waits for this
 * reservation, or by an ALTER that waits for that caller; and the user may only be allowed to insert.
 */
export function* glance(facts: ColumnFacts, below?: bigint): Script<bigint | undefined> {
  try {
    return facts.indexed ? yield* highestKey(facts, below) : undefined
  } catch (error) {
    const fault = classifyMysql(error)
    if (fault === 'lock-timeout' || fault === 'denied') return undefined
    throw error
  }
}
