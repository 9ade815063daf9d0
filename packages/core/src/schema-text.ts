// The counter table as each kind of schema declares it. Errors and `hilokit schema` print these.

import { DEFAULT_COUNTER_TABLE } from './options.ts'
import { LONGEST_ROW_NAME } from './sources/counter-table.ts'
import type { DialectName } from './sources/dialect.ts'
import { dialects } from './sources/dialects.ts'

interface CounterTableName {
  /** Default: `hilokit_counters`. */
  readonly name?: string | undefined
  /** Left out, the text names no schema, and so means the connection's own. */
  readonly schema?: string | undefined
}

/** The statements that create the counter table, for a migration. */
export function counterTableSql(
  dialect: DialectName,
  { name = DEFAULT_COUNTER_TABLE, schema }: CounterTableName = {},
): string {
  const { quote, counterSql } = dialects[dialect]
  const table = schema === undefined ? quote(name) : `${quote(schema)}.${quote(name)}`
  return counterSql
    .definition(table)
    .map((statement) => `${statement};`)
    .join('\n')
}

const PRISMA_FIELDS: Readonly<Record<DialectName, readonly string[]>> = {
  postgres: [
    'name   String  @id',
    'value  BigInt',
    'stamp  BigInt  @default(0)',
    'fence  BigInt?',
    'closed Int     @default(0) @db.SmallInt',
    'stripe String? @db.VarChar(40)',
  ],
  mysql: [
    `name   Bytes   @id @db.VarBinary(${LONGEST_ROW_NAME})`,
    'value  BigInt  @db.UnsignedBigInt',
    'stamp  BigInt  @default(0)',
    'fence  BigInt? @db.UnsignedBigInt',
    'closed Int     @default(0) @db.SmallInt',
    'stripe String? @db.VarChar(40)',
  ],
  sqlite: [
    'name   String  @id',
    'value  BigInt',
    'stamp  BigInt  @default(0)',
    'fence  BigInt?',
    'closed Int     @default(0)',
    'stripe String?',
  ],
}

/** A model for schema.prisma. Give `schema` only where the datasource lists `schemas`. */
export function counterTablePrismaModel(
  dialect: DialectName,
  { name = DEFAULT_COUNTER_TABLE, schema }: CounterTableName = {},
): string {
  const attributes = [
    `@@map(${JSON.stringify(name)})`,
    '@@ignore',
    ...(schema === undefined ? [] : [`@@schema(${JSON.stringify(schema)})`]),
  ]
  const indented = (lines: readonly string[]): string => lines.map((line) => `  ${line}\n`).join('')
  return `model HilokitCounter {\n${indented(PRISMA_FIELDS[dialect])}\n${indented(attributes)}}`
}

const DRIZZLE_ENTRIES: Readonly<Record<DialectName, string>> = {
  postgres: '@hilokit/drizzle/pg',
  mysql: '@hilokit/drizzle/mysql',
  sqlite: '@hilokit/drizzle/sqlite',
}

/** What to add to a Drizzle schema file. The schema counts only on PostgreSQL. */
export function counterTableDrizzleLine(
  dialect: DialectName,
  { name = DEFAULT_COUNTER_TABLE, schema }: CounterTableName = {},
): string {
  const entry = DRIZZLE_ENTRIES[dialect]
  const options = []
  if (name !== DEFAULT_COUNTER_TABLE) options.push(`name: ${JSON.stringify(name)}`)
  if (schema !== undefined && schema !== 'public' && dialect === 'postgres')
    options.push(`schema: ${JSON.stringify(schema)}`)
  if (options.length === 0) return `export { hilokitCounters } from '${entry}'`
  return (
    `import { counterTable } from '${entry}'\n` +
    `export const hilokitCounters = counterTable({ ${options.join(', ')} })`
  )
}
