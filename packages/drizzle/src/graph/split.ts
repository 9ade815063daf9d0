import { splitBatch, statementLimits, type StatementSize } from '@hilokit/core/adapter'
import { is, Param, SQL } from 'drizzle-orm'
import { columnsOf, isCoded, type ColumnInternals, type Query, type Row } from '../internals.ts'
import type { Scope } from '../scope.ts'
import type { Step } from './draft.ts'

/** A step that fits one statement. */
export interface Part extends Step, StatementSize {
  /** Each row as it stands after VALUES. Of no use on PostgreSQL, whose parameters have numbers. */
  readonly tuples: readonly Query[]
}

interface Tuple extends Query {
  readonly row: Row
  readonly bytes: number
}

interface Field {
  readonly field: string
  readonly column: ColumnInternals
  /** Only Drizzle knows what its values become, which may be SQL. */
  readonly opaque: boolean
}

/** PGlite counts parameters in a signed 16-bit number, and postgres.js keeps two in hand. */
export function limitsOf({ installation }: Scope): StatementSize {
  const limits = statementLimits[installation.dialect]
  if (installation.dialect !== 'postgres') return limits
  return { ...limits, parameters: installation.allocator.runner.only ? 32_767 : 65_533 }
}

/** Room for the INSERT's own words and the names of its columns. */
const BYTES_PER_COLUMN_NAME = 300
/** Enough for a number, a date or `default`, with quotes and a comma. */
const BYTES_PER_CELL = 32

/** Cuts a step into the fewest parts that fit a statement each. */
export function splitStep({ table, rows }: Step, scope: Scope): Part[] {
  const fields = Object.entries(columnsOf(table))
    .filter(([, column]) => !column.shouldDisableInsert())
    .map(([field, column]): Field => {
      const opaque = column.dataType === 'custom' || isCoded(scope.dialect, column)
      return { field, column, opaque }
    })
  const batches = splitBatch(
    rows.map((row) => tupleOf(row, fields, scope)),
    {
      dialect: scope.installation.dialect,
      limits: limitsOf(scope),
      overhead: { bytes: (fields.length + 2) * BYTES_PER_COLUMN_NAME },
      parametersOf: ({ params }) => params.length,
      bytesOf: ({ bytes }) => bytes,
    },
  )
  return batches.map((tuples) => ({
    table,
    tuples,
    rows: tuples.map(({ row }) => row),
    parameters: tuples.reduce((sum, { params }) => sum + params.length, 0),
    bytes: tuples.reduce((sum, { bytes }) => sum + bytes, 0),
  }))
}

function tupleOf(row: Row, fields: readonly Field[], { dialect, installation }: Scope): Tuple {
  const onSqlite = installation.dialect === 'sqlite'
  const params: unknown[] = []
  let cells = ''
  for (const { field, column, opaque } of fields) {
    const value = row[field]
    if (cells) cells += ', '
    if (value === undefined) {
      cells += onSqlite ? 'null' : 'default'
    } else if (opaque || (typeof value === 'object' && value !== null)) {
      const cell = dialect.sqlToQuery(is(value, SQL) ? value : new SQL([new Param(value, column)]))
      cells += cell.sql
      for (const each of cell.params) params.push(each)
    } else {
      cells += '?'
      params.push(value === null ? null : column.mapToDriverValue(value))
    }
  }
  let bytes = 0
  if (!onSqlite) {
    bytes = fields.length * BYTES_PER_CELL + Buffer.byteLength(cells)
    for (const each of params) bytes += bytesOf(each)
  }
  return { row, sql: `(${cells})`, params, bytes }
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
