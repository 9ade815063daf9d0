import { DEFAULT_COUNTER_TABLE, LONGEST_ROW_NAME } from '@hilokit/core/adapter'
import {
  bigint,
  mysqlSchema,
  mysqlTable,
  smallint,
  varbinary,
  varchar,
  type MySqlTable,
} from 'drizzle-orm/mysql-core'

export interface CounterTableOptions {
  /** The same as the `counterTable` option. */
  readonly name?: string | undefined
  /** A counter table serves the tables of its own database. */
  readonly schema?: string | undefined
}

/** The counter table under another name or in another database, to export from your Drizzle schema. */
export function counterTable({
  name = DEFAULT_COUNTER_TABLE,
  schema,
}: CounterTableOptions = {}): MySqlTable {
  const columns = {
    name: varbinary('name', { length: LONGEST_ROW_NAME }).primaryKey(),
    value: bigint('value', { mode: 'bigint', unsigned: true }).notNull(),
    stamp: bigint('stamp', { mode: 'number' }).notNull().default(0),
    fence: bigint('fence', { mode: 'bigint', unsigned: true }),
    closed: smallint('closed').notNull().default(0),
    stripe: varchar('stripe', { length: 40 }),
  }
  return schema === undefined ? mysqlTable(name, columns) : mysqlSchema(schema).table(name, columns)
}

/** Export this from your Drizzle schema, so that drizzle-kit creates the table and keeps it. */
export const hilokitCounters: MySqlTable = counterTable()
