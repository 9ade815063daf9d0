// A graph's INSERTs on PostgreSQL. For more than a few rows, one array per column costs the server and
// Drizzle far less than one parameter per value.

import type { StatementSize } from '@hilokit/core/adapter'
import { is, Param, SQL, sql, StringChunk, type SQLChunk, type Table } from 'drizzle-orm'
import {
  columnName,
  columnsOf,
  namesOf,
  qualified,
  type ColumnInternals,
  type Dialect,
  type Row,
} from '../internals.ts'
import type { Step } from './draft.ts'

/** An INSERT that can be one part of a larger statement. */
export interface Piece extends StatementSize {
  readonly sql: SQL
}

/**
 * The types whose values every driver sends as their plain text, and the array to cast that to. The
 * cast has no length or precision: it would cut a value short where the column's own check objects.
 */
const ARRAY_TYPES: Readonly<Record<string, string>> = {
  bigint: 'int8',
  bigserial: 'int8',
  boolean: 'bool',
  char: 'text',
  date: 'date',
  'double precision': 'float8',
  integer: 'int4',
  interval: 'interval',
  json: 'json',
  jsonb: 'jsonb',
  numeric: 'numeric',
  real: 'float4',
  serial: 'int4',
  smallint: 'int2',
  smallserial: 'int2',
  text: 'text',
  time: 'time',
  timestamp: 'timestamp',
  'timestamp with time zone': 'timestamptz',
  uuid: 'uuid',
  varchar: 'text',
}

/** Rows that leave out different columns need an INSERT each, and too many of those don't pay. */
const MOST_GROUPS = 16
/** Well below the longest string that V8 allows. Larger steps are split as ordinary rows. */
const MOST_CHARACTERS = 100_000_000

interface Field {
  readonly field: string
  readonly column: ColumnInternals
  /** Quoted. */
  readonly name: string
  /** Undefined if its values can't travel in an array. */
  readonly type: string | undefined
}

const fieldsByDialect = new WeakMap<Dialect, WeakMap<Table, readonly Field[]>>()

/** Undefined if any value can't travel in an array: SQL, an array, a custom type. */
export function unnestStep({ table, rows }: Step, dialect: Dialect): Piece[] | undefined {
  const fields = fieldsOf(table, dialect)
  const groups = new Map<string, Row[]>()
  for (const row of rows) {
    let shape = ''
    for (const { field } of fields) shape += row[field] === undefined ? 'n' : 'y'
    const group = groups.get(shape)
    if (group) group.push(row)
    else if (groups.set(shape, [row]).size > MOST_GROUPS) return undefined
  }
  const target = quotedNameOf(table, dialect)
  const pieces: Piece[] = []
  for (const group of groups.values()) {
    const given = fields.filter(({ field }) => group[0]![field] !== undefined)
    const piece = unnestRows(target, given, group)
    if (!piece) return undefined
    pieces.push(piece)
  }
  return pieces
}

/** The rows as a VALUES list, which takes any value and is planned sooner. */
export function listStep({ table, rows }: Step, dialect: Dialect): SQL {
  const fields = fieldsOf(table, dialect)
  const names = fields.map(({ name }) => name).join(', ')
  const chunks: SQLChunk[] = [
    new StringChunk(`insert into ${quotedNameOf(table, dialect)} (${names}) values `),
  ]
  for (const row of rows) {
    if (chunks.length > 1) chunks.push(COMMA)
    chunks.push(fields.map(({ field, column }) => cellOf(row[field], column)))
  }
  return new SQL(chunks)
}

const COMMA = new StringChunk(', ')
const DEFAULT = new StringChunk('default')

function cellOf(value: unknown, column: ColumnInternals): SQLChunk {
  if (value === undefined) return DEFAULT
  return typeof value === 'object' && is(value, SQL) ? value : new Param(value, column)
}

function unnestRows(
  target: string,
  fields: readonly Field[],
  rows: readonly Row[],
): Piece | undefined {
  if (fields.length === 0) return undefined
  const names = fields.map(({ name }) => name).join(', ')
  const chunks: SQLChunk[] = []
  let before = `insert into ${target} (${names}) select * from unnest(`
  let characters = 0
  for (const field of fields) {
    const array = field.type && arrayOf(field, rows)
    if (!array) return undefined
    characters += array.length
    chunks.push(new StringChunk(before), sql.param(array))
    // By way of text, so that no driver tries to serialise the value as an array.
    before = `::text::${field.type}[], `
  }
  chunks.push(new StringChunk(`${before.slice(0, -2)})`))
  return { sql: new SQL(chunks), parameters: fields.length, bytes: 3 * characters }
}

/** The column's values as an array literal. */
function arrayOf({ field, column, type }: Field, rows: readonly Row[]): string | undefined {
  const json = type === 'json' || type === 'jsonb'
  let list = ''
  for (const row of rows) {
    const value = row[field]
    if (typeof value === 'object' && is(value, SQL)) return undefined
    const sent =
      value === null ? null : json ? JSON.stringify(value) : column.mapToDriverValue(value)
    if (typeof sent === 'string')
      list += `,"${/["\\]/.test(sent) ? sent.replace(/["\\]/g, '\\$&') : sent}"`
    else if (sent === null || (typeof sent !== 'object' && sent !== undefined)) list += `,${sent}`
    else return undefined
    if (list.length > MOST_CHARACTERS) return undefined
  }
  return `{${list.slice(1)}}`
}

function fieldsOf(table: Table, dialect: Dialect): readonly Field[] {
  let byTable = fieldsByDialect.get(dialect)
  if (!byTable) fieldsByDialect.set(dialect, (byTable = new WeakMap()))
  let fields = byTable.get(table)
  if (!fields) {
    fields = Object.entries(columnsOf(table))
      .filter(([, column]) => !column.shouldDisableInsert())
      .map(([field, column]) => ({
        field,
        column,
        name: dialect.escapeName(columnName(dialect, column)),
        type: arrayTypeOf(column, dialect),
      }))
    byTable.set(table, fields)
  }
  return fields
}

function arrayTypeOf(column: ColumnInternals, dialect: Dialect): string | undefined {
  if (column.dataType === 'custom' || column.dimensions) return undefined
  const type = column.enum
    ? qualified(column.enum.schema, column.enum.enumName, dialect)
    : ARRAY_TYPES[column.getSQLType().replace(/ ?\([\d, ]*\)/, '')]
  const { castParam, normalizeParam } = dialect.codecs?.codecsOf(column) ?? {}
  // Each driver's codec for JSON has its own way of sending the same text.
  return castParam || (normalizeParam && type !== 'json' && type !== 'jsonb') ? undefined : type
}

function quotedNameOf(table: Table, dialect: Dialect): string {
  const { schema, table: name } = namesOf(table)
  return qualified(schema, name, dialect)
}
