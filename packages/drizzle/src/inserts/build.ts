// Drizzle builds SQL synchronously, before there may be any id. So a wrapped dialect builds the
// statement that autoincrement would run, with a comment beside each missing id, and remembers it.

import { attachment, type DialectName } from '@hilokit/core/adapter'
import { SQL, sql, StringChunk } from 'drizzle-orm'
import type { Installation } from '../installation.ts'
import {
  givenValue,
  statementOf,
  textOf,
  unfamiliar,
  type BuiltInsert,
  type Dialect,
  type InsertConfig,
  type Query,
  type Row,
} from '../internals.ts'
import { checkInsertable, type MarkedKey } from '../keys.ts'
import { setCell } from '../marks.ts'
import { conflictOn, withoutClausesOn } from './conflicts.ts'
import { inOnePass, Observer } from './one-pass.ts'
import { isReady } from './ready-values.ts'
import { GUARD_SLOT, idSlot, toTemplate, type Draw, type Template } from './template.ts'

/** By the list of parameters, which stays the same object where Drizzle copies a query. */
const templates = attachment<Query['params'], Template>()

/** The draws of the statement that a wrapped dialect is turning into text right now. */
let compiling: Draw[] | undefined

/** Undefined unless the statement inserts into a table with a marked key. */
export function templateOf(query: Query): Template | undefined {
  return templates.get(query.params)
}

export function hookDialect(dialect: Dialect, installation: Installation): void {
  const build = dialect.buildInsertQuery.bind(dialect)
  const compile = dialect.sqlToQuery.bind(dialect)

  dialect.buildInsertQuery = (given) => {
    if (isReady(given.values)) return given.values.bindTo(build(given), dialect)
    const marks = installation.marksOf(given.table, dialect)
    if (marks.length === 0) return build(given)
    if (given.select) return withoutDefaults(build(given), marks)
    marks.forEach(checkInsertable)
    let config = given
    for (const mark of marks) {
      config = withKey(config, mark, installation.dialect)
      if (config.onConflict && installation.keyOf(mark))
        config = withoutClausesOn(mark, config, dialect)
    }
    const slots = marks.map((mark) => new Slots(mark, config, installation, dialect))
    if (installation.dialect === 'mysql' && config.onConflict) config = withGuardSlot(config)

    try {
      for (const each of slots) setCell(each.mark.column, () => each.next())
      const built = build(config)
      inOnePass(statementOf(built), dialect).queryChunks.unshift(...slots)
      return built
    } finally {
      for (const { column } of marks) setCell(column, undefined)
    }
  }

  dialect.sqlToQuery = (statement, invokeSource) => {
    const outer = compiling
    const draws: Draw[] = (compiling = [])
    try {
      const query = compile(statement, invokeSource)
      if (draws.length > 0) templates.set(query.params, toTemplate(query, draws))
      return query
    } finally {
      compiling = outer
    }
  }
}

const NOTHING = sql.empty()

/**
 * One key's places in one INSERT. It is also that INSERT's first chunk, with no text, so it learns
 * of each statement that the INSERT becomes part of, at whatever depth.
 */
class Slots extends Observer implements Draw {
  readonly mark: MarkedKey
  readonly rows: unknown[]
  readonly hasClause: boolean
  readonly conflict: Draw['conflict']
  readonly given: unknown[]
  count = 0
  readonly #keyword: 'default' | 'null'
  readonly #cell = sql.empty()

  constructor(mark: MarkedKey, config: InsertConfig, installation: Installation, dialect: Dialect) {
    super()
    this.mark = mark
    this.hasClause = config.onConflict !== undefined
    this.conflict = conflictOn(mark, config, installation.dialect, dialect)
    this.#keyword = installation.dialect === 'sqlite' ? 'null' : 'default'
    this.rows = config.values.map((row) => givenValue(row[mark.field]))
    this.given = this.rows.filter((value) => value !== undefined)
  }

  next(): SQL {
    this.count++
    return this.#cell
  }

  getSQL(): SQL {
    const text = compiling ? idSlot(this.#keyword, compiling.push(this) - 1) : this.#keyword
    this.#cell.queryChunks[0] = new StringChunk(text)
    return NOTHING
  }
}

/** Makes Drizzle ask for the key's default wherever autoincrement would have filled it. */
function withKey(config: InsertConfig, { field }: MarkedKey, database: DialectName): InsertConfig {
  const { columnList, values } = config
  if (columnList && !columnList.includes(field)) {
    const rows = values.map((row) => (field in row ? { ...row, [field]: undefined } : row))
    return { ...config, columnList: [field, ...columnList], values: rows }
  }
  const asks = (row: Row): boolean => asksForId(givenValue(row[field]), database)
  if (!values.some(asks)) return config
  return {
    ...config,
    values: values.map((row) => (asks(row) ? { ...row, [field]: undefined } : row)),
  }
}

/** The keywords with which a row asks its database for an id. */
const ASKING: Readonly<Record<DialectName, RegExp>> = {
  postgres: /^default$/i,
  mysql: /^(default|null)$/i,
  sqlite: /^null$/i,
}

export function asksForId(value: unknown, database: DialectName): boolean {
  if (typeof value !== 'object') return false
  return ASKING[database].test(value === null ? 'null' : (textOf(value) ?? ''))
}

/** For `insert … select`, MySQL's `$returningId()` would look for defaults that nobody asked for. */
function withoutDefaults(built: BuiltInsert, marks: readonly MarkedKey[]): BuiltInsert {
  return 'sql' in built && marks.some(({ column }) => column.primary) ? { sql: built.sql } : built
}

const GUARDED_UPDATE = new StringChunk(`update ${GUARD_SLOT}`)

function withGuardSlot(config: InsertConfig): InsertConfig {
  const chunks = (config.onConflict as SQL).queryChunks
  if (textOf(chunks[0]) !== 'update ') throw unfamiliar('ON DUPLICATE KEY UPDATE in the usual form')
  const onConflict = sql.empty()
  onConflict.queryChunks.push(...chunks.with(0, GUARDED_UPDATE))
  return { ...config, onConflict }
}
