import type { Id } from '../engine/block.ts'
import { queryOne, type Script } from '../sql/script.ts'

const IDS_PER_STATEMENT = 10_000

/** Whether any of the ids is in the table already. The names are quoted. */
export function* anyTaken(
  { table, column }: { table: string; column: string },
  ids: readonly Id[],
): Script<boolean> {
  for (let from = 0; from < ids.length; from += IDS_PER_STATEMENT) {
    const list = ids.slice(from, from + IDS_PER_STATEMENT).join(', ')
    if (yield* queryOne(`SELECT 1 AS taken FROM ${table} WHERE ${column} IN (${list}) LIMIT 1`))
      return true
  }
  return false
}
