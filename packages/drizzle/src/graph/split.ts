import { splitBatch, statementLimits, type StatementSize } from '@hilokit/core/adapter'
import { is, Param, SQL } from 'drizzle-orm'
import { columnsOf, type ColumnInternals, type Row } from '../internals.ts'
import type { Scope } from '../scope.ts'
import type { Step } from './draft.ts'

/** A step that fits one statement. */
export interface Part extends Step, StatementSize {}

/** PGlite counts parameters in a signed 16-bit number, and postgres.js keeps two in hand. */
export function limitsOf({ database }: Scope): StatementSize {
  const limits = statementLimits[database.dialect]
  if (database.dialect !== 'postgres') return limits
  return { ...limits, parameters: database.allocator.runner.only ? 32_767 : 65_533 }
}

/** Room for the INSERT's own words and the names of its columns. */
const BYTES_PER_COLUMN_NAME = 300
/** Enough for a number, a date or `default`, with quotes and a comma. */
const BYTES_PER_CELL = 32

/** Cuts a step into the fewest parts that `db.insert` can send. */
export function splitStep({ table, rows }: Step, scope: Scope): Part[] {
  const columns = Object.entries(columnsOf(table))
  const sized = rows.map((row) => ({ row, ...sizeOf(row, columns, scope) }))
  const batches = splitBatch(sized, {
    dialect: scope.database.dialect,
    limits: limitsOf(scope),
    overhead: { bytes: (columns.length + 2) * BYTES_PER_COLUMN_NAME },
    parametersOf: ({ parameters }) => parameters,
    bytesOf: ({ bytes }) => bytes,
  })
  return batches.map((batch) => ({
    table,
    rows: batch.map(({ row }) => row),
    parameters: batch.reduce((sum, { parameters }) => sum + parameters, 0),
    bytes: batch.reduce((sum, { bytes }) => sum + bytes, 0),
  }))
}

function sizeOf(
  row: Row,
  columns: readonly [string, ColumnInternals][],
  { dialect, database }: Scope,
): StatementSize {
  const weighs = database.dialect !== 'sqlite'
  let parameters = 0
  let bytes = columns.length * BYTES_PER_CELL
  for (const [field, column] of columns) {
    const value = row[field]
    if (value === undefined) continue
    const isSql = typeof value === 'object' && is(value, SQL)
    if (isSql || column.dataType === 'custom') {
      // A custom type may turn its value into SQL.
      const { sql, params } = dialect.sqlToQuery(
        isSql ? value : new SQL([new Param(value, column)]),
      )
      parameters += params.length
      if (weighs) for (const each of [sql, ...params]) bytes += bytesOf(each)
    } else {
      parameters++
      if (weighs) bytes += bytesOf(value)
    }
  }
  return { parameters, bytes }
}

/** Escaping, or hexadecimal, can double a value. */
function bytesOf(value: unknown): number {
  if (typeof value === 'string') return 2 * Buffer.byteLength(value)
  if (typeof value !== 'object' || value === null || value instanceof Date) return 0
  if (ArrayBuffer.isView(value)) return 2 * value.byteLength
  return bytesOf(
    JSON.stringify(value, (_key, each) => (typeof each === 'bigint' ? String(each) : each)),
  )
}
