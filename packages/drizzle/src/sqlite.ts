import { DEFAULT_COUNTER_TABLE } from '@hilokit/core/adapter'
import { customType, integer, sqliteTable, text, type SQLiteTable } from 'drizzle-orm/sqlite-core'

export interface CounterTableOptions {
  /** The same as the `counterTable` option. */
  readonly name?: string | undefined
}

const bigint = customType<{ data: number | bigint }>({ dataType: () => 'bigint' })

/** The counter table under another name, to export from your Drizzle schema. */
export function counterTable({
  name = DEFAULT_COUNTER_TABLE,
}: CounterTableOptions = {}): SQLiteTable {
  return sqliteTable(name, {
    name: text('name').primaryKey(),
    value: bigint('value').notNull(),
    stamp: bigint('stamp').notNull().default(0),
    fence: bigint('fence'),
    closed: integer('closed').notNull().default(0),
    stripe: text('stripe'),
  })
}

/** Export this from your Drizzle schema, so that drizzle-kit creates the table and keeps it. */
export const hilokitCounters: SQLiteTable = counterTable()
