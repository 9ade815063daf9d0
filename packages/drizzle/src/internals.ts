// Everything that hilokit reads or wraps of Drizzle's internals, for both 0.45 and 1.0.

import { unsupportedVersion, type Eventually } from '@hilokit/core/adapter'
import {
  entityKind,
  is,
  Param,
  SQL,
  StringChunk,
  type Column,
  type Placeholder,
  type Table,
} from 'drizzle-orm'

const SUPPORTED = '0.45.4 or 1.0'

export interface Query {
  readonly sql: string
  readonly params: readonly unknown[]
}

/** What a prepared statement is run with, by the names of its placeholders. */
export type PlaceholderValues = Readonly<Record<string, unknown>> | undefined

export type Row = Readonly<Record<string, unknown>>

export interface InsertConfig {
  readonly table: Table
  /** The rows, unless `select` is set. */
  readonly values: readonly Row[]
  readonly select?: boolean
  /** A list on SQLite. */
  readonly onConflict?: SQL | readonly SQL[] | undefined
  /** MySQL only. */
  readonly ignore?: boolean
  /** 1.0 only: the fields in `insert(table, ...fields)`. */
  readonly columnList?: readonly string[] | undefined
}

/** MySQL's has the SQL inside an object, beside what each `$defaultFn` returned. */
export type BuiltInsert = SQL | { readonly sql: SQL }

export function statementOf(built: BuiltInsert): SQL {
  return 'sql' in built ? built.sql : built
}

export interface Dialect {
  buildInsertQuery(config: InsertConfig): BuiltInsert
  sqlToQuery(sql: SQL, invokeSource?: string): Query
  escapeName(name: string): string
  /** 0.45 only. 1.0 applies the casing to `column.name`. */
  readonly casing?: { getColumnCasing(column: Column): string }
  /** 1.0 only: what happens to a value between the column and the driver. */
  readonly codecs?: { codecsOf(column: Column): { normalizeParam?: unknown; castParam?: unknown } }
}

export const RUN_METHODS = ['execute', 'run', 'all', 'get', 'values'] as const

export type RunMethod = (typeof RUN_METHODS)[number]

/** Each driver's has some of these methods. */
export interface PreparedQuery extends Record<RunMethod, (values?: PlaceholderValues) => unknown> {
  getQuery(): Query
  iterator(values?: PlaceholderValues): AsyncGenerator<unknown>
  bind(values?: PlaceholderValues): unknown
  /** 0.45 sets it after `prepareQuery`, for a select with joins. */
  joinsNotNullableMap?: unknown
}

/** What a batch asks of each builder that it is given. */
export interface BatchItem {
  _prepare(): PreparedQuery
}

export interface Session {
  readonly client: object
  /** libsql only: the transaction, while `client` stays the root's. */
  readonly tx?: object | undefined
  /** 0.45 only. */
  readonly cache?: { onMutate(change: { tables: string[] }): Promise<void> }
  prepareQuery(query: Query, ...rest: unknown[]): PreparedQuery
  /** Not on SQLite. */
  execute(sql: SQL): Promise<unknown>
  transaction(work: (tx: Db) => unknown, config?: unknown): unknown
  batch?(items: readonly unknown[], options?: unknown): Promise<unknown[]>
  /** The next three are on 1.0's own PostgreSQL driver. */
  pipeline?(items: readonly unknown[]): Promise<unknown[]>
  parallel?(items: readonly unknown[]): Promise<unknown[]>
  bulkInsert?(table: Table, rows: readonly Row[], options?: unknown): Promise<unknown>
}

export interface InsertBuilder {
  getSQL(): SQL
  execute(): Promise<unknown>
  /** SQLite only. */
  run(): Eventually<unknown>
}

/** A database object or a transaction's. */
export interface Db {
  readonly dialect: Dialect
  readonly session: Session
  readonly _?: {
    /** 0.45 only. */
    readonly fullSchema?: Row
    /** 1.0 only. */
    readonly relations?: Readonly<Record<string, { readonly table: unknown }>>
  }
  insert(table: Table): {
    values(rows: readonly Row[]): InsertBuilder
    select(rows: SQL): InsertBuilder
  }
  transaction(work: (tx: Db) => unknown, config?: unknown): unknown
}

export interface ColumnInternals extends Column {
  /** MySQL and SQLite. */
  readonly autoIncrement?: boolean
  /** The dimensions of a PostgreSQL array, on 1.0. */
  readonly dimensions?: number
  readonly enum?: { readonly enumName: string; readonly schema?: string | undefined }
  readonly table: Table
  shouldDisableInsert(): boolean
}

const COLUMNS = Symbol.for('drizzle:Columns')
const SCHEMA = Symbol.for('drizzle:Schema')
const ORIGINAL_NAME = Symbol.for('drizzle:OriginalName')
const BASE_NAME = Symbol.for('drizzle:BaseName')
const NAME = Symbol.for('drizzle:Name')
const IS_ALIAS = Symbol.for('drizzle:IsAlias')

interface TableInternals extends Table {
  readonly [COLUMNS]: Readonly<Record<string, ColumnInternals>>
  readonly [SCHEMA]: string | undefined
  readonly [ORIGINAL_NAME]: string
  readonly [BASE_NAME]: string
  readonly [NAME]: string
  readonly [IS_ALIAS]: boolean
}

export function columnsOf(table: Table): Readonly<Record<string, ColumnInternals>> {
  return (table as TableInternals)[COLUMNS]
}

/** `alias` is the name before a table creator changed it. */
export function namesOf(table: Table): { schema?: string; table: string; alias: string } {
  const internals = table as TableInternals
  return { schema: internals[SCHEMA], table: internals[ORIGINAL_NAME], alias: internals[BASE_NAME] }
}

/** As a statement has it, which for an alias is the alias alone. */
export function writtenNameOf(table: Table): { schema: string | undefined; name: string } {
  const internals = table as TableInternals
  return { schema: internals[IS_ALIAS] ? undefined : internals[SCHEMA], name: internals[NAME] }
}

export function qualified(
  schema: string | undefined,
  name: string,
  quoting: Pick<Dialect, 'escapeName'>,
): string {
  const quoted = quoting.escapeName(name)
  return schema === undefined ? quoted : `${quoting.escapeName(schema)}.${quoted}`
}

export function columnName(dialect: Dialect, column: Column): string {
  return dialect.casing?.getColumnCasing(column) ?? column.name
}

/** Whether Drizzle 1.0 changes the column's values on their way to the driver. */
export function isCoded({ codecs }: Dialect, column: Column): boolean {
  const { castParam, normalizeParam } = codecs?.codecsOf(column) ?? {}
  return Boolean(castParam || normalizeParam)
}

/** True for 0.45. */
export function isClassic(dialect: Dialect): boolean {
  return dialect.casing !== undefined
}

/** What the user gave for a cell. 0.45 has wrapped it by the time it builds the insert. */
export function givenValue(cell: unknown): unknown {
  return cell !== undefined && is(cell, Param) ? cell.value : cell
}

export function placeholderValue(placeholder: Placeholder, values: PlaceholderValues): unknown {
  // 1.0 declares the name as protected.
  return values?.[(placeholder as object as { name: string }).name]
}

export function inlinesParams(statement: SQL): boolean {
  return (statement as object as { shouldInlineParams: boolean }).shouldInlineParams
}

/** The text of a chunk that is plain text, or of `sql.raw`. */
export function textOf(chunk: unknown): string | undefined {
  if (is(chunk, StringChunk)) {
    const text = chunk.value as string | string[]
    return typeof text === 'string' ? text : text.join('')
  }
  return is(chunk, SQL) && chunk.queryChunks.length === 1 ? textOf(chunk.queryChunks[0]) : undefined
}

/** The name of an object's Drizzle class, which survives minifiers. */
export function kindOf(value: object): string {
  return (value.constructor as { [entityKind]?: string })[entityKind] ?? value.constructor.name
}

/** Where things are among the arguments that follow the query in `prepareQuery`. */
export function argumentPositions(
  dialect: Dialect,
): Readonly<Record<'pgName' | 'sqliteMethod' | 'mysqlReturningIds', number>> {
  return isClassic(dialect) ? CLASSIC_POSITIONS : POSITIONS
}

const CLASSIC_POSITIONS = { pgName: 1, sqliteMethod: 1, mysqlReturningIds: 3 }
const POSITIONS = { pgName: 1, sqliteMethod: 2, mysqlReturningIds: 1 }

export function isDb(value: unknown): value is Db {
  return typeof value === 'object' && value !== null && 'session' in value && 'dialect' in value
}

export function checkShape({ dialect, session }: Db): void {
  const members = {
    'dialect.buildInsertQuery': dialect.buildInsertQuery,
    'dialect.sqlToQuery': dialect.sqlToQuery,
    'dialect.casing or dialect.codecs': dialect.casing ?? dialect.codecs,
    'session.prepareQuery': session.prepareQuery,
    'session.transaction': session.transaction,
  }
  for (const [name, member] of Object.entries(members)) if (!member) throw unfamiliar(name)
}

export function unfamiliar(missing: string): Error {
  return unsupportedVersion('drizzle-orm', missing, SUPPORTED)
}
