import { classify, cluesIn, type Fault } from '../../sql/faults.ts'

/** SQLite's drivers disagree about codes, but they all pass its messages on. */
const MESSAGES: readonly [RegExp, Fault][] = [
  [/UNIQUE constraint failed/, 'duplicate'],
  [/database (table )?is locked/, 'lock-timeout'],
  [/no such table/, 'missing-table'],
  [/no such column/, 'missing-column'],
  [/readonly database/, 'denied'],
]

export function classifySqlite(error: unknown): Fault | undefined {
  const clues = cluesIn(error)
  const byCode = classify(clues, { SQLITE_BUSY_SNAPSHOT: 'conflict' })
  return byCode ?? MESSAGES.find(([pattern]) => pattern.test(clues.text))?.[1]
}
