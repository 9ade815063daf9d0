// A prepared statement is only worth having while its text stays the same, so its ids are bound.

import { createHash } from 'node:crypto'
import { Placeholder } from 'drizzle-orm'
import type { Query } from '../internals.ts'
import { withIds, type Drawn, type Template } from './template.ts'

/** Below the lowest limit of any driver. A larger statement gains little from being prepared. */
const MOST_PARAMETERS = 32_000

/** Where an id goes among SQLite's parameters, which have no numbers. */
const SQLITE_ID = '?/*hilo*/'
/** Quoted text and comments come first, so that a question mark inside them isn't counted. */
const SQLITE_TOKEN = /\?(?:\/\*hilo\*\/)?|'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|--.*|\/\*[^]*?\*\//g

export interface StableText {
  readonly query: Query
  /** The placeholder of each id, by draw. */
  readonly names: readonly (readonly string[])[]
}

/** Undefined if the ids can't be bound. It serves every run that fills the same draws as `drawn`. */
export function bindIds(
  template: Template,
  drawn: Drawn,
  database: 'postgres' | 'sqlite',
): StableText | undefined {
  const { params } = template.query
  if (params.length + drawn.flat().length > MOST_PARAMETERS) return undefined
  const names = drawn.map((): string[] => [])
  const ids: Placeholder[] = []
  const sql = withIds(template, drawn, (_id, draw, position) => {
    names[draw]![position] = `hilokit:${ids.length}`
    ids.push(new Placeholder(names[draw]![position]))
    return database === 'postgres' ? `$${params.length + ids.length}` : SQLITE_ID
  })
  if (database === 'postgres') return { query: { sql, params: [...params, ...ids] }, names }

  const marks = (sql.match(SQLITE_TOKEN) ?? []).filter((token) => token.startsWith('?'))
  if (marks.length !== params.length + ids.length) return undefined
  let nextId = 0
  const merged = marks.map((mark, at) => (mark === SQLITE_ID ? ids[nextId++] : params[at - nextId]))
  return { query: { sql: sql.replaceAll(SQLITE_ID, '?'), params: merged }, names }
}

/** On PostgreSQL a name stands for one text, so any but the statement's usual one gets its own. */
export function nameFor({ sql }: Query): string {
  return `hilokit_${createHash('sha256').update(sql).digest('hex').slice(0, 32)}`
}
