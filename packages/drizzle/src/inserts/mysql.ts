// MySQL has no RETURNING, and reports only ids that it made. This puts back what autoincrement
// gives: `insertId`, `LAST_INSERT_ID()` and `$returningId()`.

import {
  andThen,
  guardDuplicateKey,
  reportDuplicateKey,
  toId,
  type Eventually,
  type Id,
} from '@hilokit/core/adapter'
import { idsUnknowable } from '../errors.ts'
import { qualified, type PlaceholderValues } from '../internals.ts'
import { toColumnType } from '../keys.ts'
import type { Scope } from '../scope.ts'
import {
  drawIds,
  explicitId,
  withGuards,
  withIds,
  type Draw,
  type Drawn,
  type Template,
} from './template.ts'

interface Header {
  insertId: number | string
  readonly affectedRows: number
  /** `Records: 3  Duplicates: 1  Warnings: 0`, when there were several rows. */
  readonly info: string
}

interface Client {
  query(options: { sql: string; rowsAsArray: true; nestTables: false }): Promise<[string[][]]>
}

/** A row's id before the insert: known, for AUTO_INCREMENT to make, or computed by SQL. */
type RowId = Id | 'generated' | 'computed'

/** One run of an INSERT. */
export class MysqlInsert {
  /** `$returningId()` was called, and the primary key is hilokit's. Drizzle must keep out of it. */
  readonly returnsIds: boolean
  readonly #template: Template
  readonly #scope: Scope
  readonly #values: PlaceholderValues
  /** Which draw is for the key that gets reported, or -1. */
  readonly #reported: number
  #filled: readonly Id[] | undefined
  #setsLastInsertId = false
  #rowIds: RowId[] = []
  #storedBefore = new Set<Id>()

  constructor(template: Template, scope: Scope, values: PlaceholderValues, returning: boolean) {
    this.#template = template
    this.#scope = scope
    this.#values = values
    this.#reported = template.draws.findIndex(({ mark: { column } }) =>
      returning ? column.primary : column.autoIncrement,
    )
    this.returnsIds = returning && this.#reported >= 0
  }

  /** Draws the ids and returns the statement's text. */
  getReady(): Eventually<string> {
    return andThen(drawIds(this.#template, this.#scope, this.#values), (drawn) => {
      this.#filled = drawn[this.#reported]
      const text = this.#text(drawn)
      return this.returnsIds ? andThen(this.#readRowIds(), () => text) : text
    })
  }

  /** Turns Drizzle's result into the one that the caller gets. */
  finish(result: unknown): Eventually<unknown> {
    if (this.#reported < 0) return result
    const [header] = result as [Header]
    if (this.returnsIds) return this.#returnedIds(header)
    const first = this.#filled?.[0]
    if (first === undefined || this.#setsLastInsertId) return result
    return this.#correct(header).then(() => result)
  }

  get #draw(): Draw {
    return this.#template.draws[this.#reported]!
  }

  #text(drawn: Drawn): string {
    const { query, draws } = this.#template
    const draw = draws[this.#reported]
    // With a conflict clause the first row may not be stored, and other cells may read the old value.
    this.#setsLastInsertId =
      draw?.mark.column.autoIncrement === true &&
      !draw.conflict &&
      !/last_insert_id/i.test(query.sql)
    const text = withIds(this.#template, drawn, (id, index, position) =>
      position === 0 && index === this.#reported && this.#setsLastInsertId
        ? `LAST_INSERT_ID(${id})`
        : String(id),
    )
    return draws[0]!.hasClause ? withGuards(text, this.#guards(drawn)) : text
  }

  #guards(drawn: Drawn): string {
    let assignments = ''
    this.#template.draws.forEach(({ mark, conflict, rows }, index) => {
      const column = this.#scope.dialect.escapeName(mark.name.column)
      const ids = drawn[index]
      if (conflict === 'guarded' && ids?.length)
        assignments += `${guardDuplicateKey(column, ids, rows.length)}, `
      if (this.returnsIds && index === this.#reported && rows.length === 1)
        assignments += `${reportDuplicateKey(column)}, `
    })
    return assignments
  }

  /** For several explicit ids MySQL reports the last row's; autoincrement's is the first stored. */
  async #correct(header: Header): Promise<void> {
    const [first] = await this.#storedAmong(this.#filled!, header)
    if (first === undefined) return
    header.insertId = typeof first === 'number' ? first : String(first)
    await this.#setLastInsertId(first)
  }

  /** On a pool, the next statement may run anywhere, with autoincrement too. */
  async #setLastInsertId(id: Id): Promise<void> {
    await this.#scope.connection?.query(`DO LAST_INSERT_ID(${id})`, [])
  }

  #readRowIds(): Eventually<void> {
    const { mark, rows, hasClause, conflict, given } = this.#draw
    let next = 0
    this.#rowIds = rows.map((value) => {
      if (value === undefined) return this.#filled?.[next++] ?? 'generated'
      return toRowId(explicitId(value, mark, this.#values), mark.column.autoIncrement === true)
    })
    const known = this.#rowIds.filter(isKnown)
    const single = this.#rowIds.length === 1
    const computed = this.#rowIds.includes('computed')
    if (single ? computed && !mark.column.autoIncrement : computed)
      throw idsUnknowable(mark.name.table)
    if (single || !conflict) return
    if (known.length < this.#rowIds.length && (known.length > 0 || hasClause))
      throw idsUnknowable(mark.name.table)
    // Afterwards, a row that was skipped for its explicit id would look like one that was stored.
    if (given.length > 0 && known.length > 0)
      return this.#lookUp(known).then((ids) => void (this.#storedBefore = ids))
  }

  async #returnedIds(header: Header): Promise<Record<string, unknown>[]> {
    const { mark } = this.#draw
    const ids = await this.#storedIds(header)
    if (mark.column.autoIncrement && !this.#setsLastInsertId) {
      const filled = new Set(this.#filled)
      const first = ids.find((id) => filled.has(id))
      if (first !== undefined) await this.#setLastInsertId(first)
    }
    // For AUTO_INCREMENT Drizzle gives numbers here, whatever the column's mode.
    const asIs = (id: Id): boolean => typeof id === 'number' && mark.column.autoIncrement === true
    return ids.map((id) => ({ [mark.field]: asIs(id) ? id : toColumnType(id, mark) }))
  }

  #storedIds(header: Header): Eventually<readonly Id[]> {
    const rowIds = this.#rowIds
    const { mark, hasClause, conflict } = this.#draw
    const reported = toId(BigInt(header.insertId))
    if (rowIds.length === 1) {
      const [own] = rowIds as [RowId]
      if (hasClause && reported !== 0) return [reported]
      if (header.affectedRows === 0) return []
      // AUTO_INCREMENT reports every new row, so there a 0 is the key of the row that was hit.
      if (hasClause && mark.column.autoIncrement) return [0]
      return [isKnown(own) ? own : reported]
    }
    if (rowIds.every(isKnown)) return this.#storedAmong(rowIds, header)
    return withGenerated(conflict ? rowIds.slice(0, header.affectedRows) : rowIds, reported)
  }

  /** Those that the statement inserted. The header settles it unless only some rows conflicted. */
  async #storedAmong(ids: readonly Id[], header: Header): Promise<readonly Id[]> {
    const { conflict } = this.#draw
    if (!conflict) return ids
    const rows = this.#draw.rows.length
    if (rows === 1) return String(header.insertId) === String(ids[0]) ? ids : []
    const duplicates = Number(header.info.match(/\d+/g)?.[1])
    if (duplicates === rows) return []
    if (duplicates === 0 && header.affectedRows === rows) return ids
    const stored = await this.#lookUp(ids)
    return ids.filter((id) => !this.#storedBefore.has(id) && stored.delete(id))
  }

  async #lookUp(ids: readonly Id[]): Promise<Set<Id>> {
    const { dialect, session } = this.#scope
    const { schema, table, column } = this.#draw.mark.name
    const from = qualified(schema, table, dialect)
    const key = dialect.escapeName(column)
    const sql = `SELECT CAST(${key} AS CHAR) FROM ${from} WHERE ${key} IN (${ids.join(', ')})`
    const [rows] = await (session.client as Client).query({
      sql,
      rowsAsArray: true,
      nestTables: false,
    })
    return new Set(rows.map(([id]) => toId(BigInt(id!))))
  }
}

function isKnown(id: RowId): id is Id {
  return typeof id !== 'string'
}

function toRowId(value: unknown, autoIncrement: boolean): RowId {
  if (value == null) return 'generated'
  if (typeof value === 'object' || !/^-?\d+$/.test(String(value))) return 'computed'
  const id = toId(BigInt(value as Id | string))
  return id === 0 && autoIncrement ? 'generated' : id
}

/** AUTO_INCREMENT counts up from the id that it reported, and steps past any higher explicit one. */
function withGenerated(rowIds: readonly RowId[], first: Id): Id[] {
  let next = BigInt(first)
  return rowIds.map((id) => {
    if (!isKnown(id)) return toId(next++)
    if (id >= next) next = BigInt(id) + 1n
    return id
  })
}
