import { dialects, statementLimits, type DialectName, type Id } from '@hilokit/core/adapter'
import type { ArgumentType, Query } from '../drivers/driver-adapter.ts'
import { cellText, type InsertStatement } from './read-insert.ts'

const BIGINT: ArgumentType = { scalarType: 'bigint', arity: 'scalar' }

/** The rows that leave the column to the database. */
export function rowsWithout(statement: InsertStatement, column: string): InsertStatement['rows'] {
  const index = statement.columns.indexOf(column)
  if (index < 0) return statement.rows
  return statement.rows.filter((row) => cellText(statement, row, index) === 'DEFAULT')
}

/**
 * The statement with one id for each row that lacks one. A bound id keeps the text the same from
 * one call to the next, which statement caches need. But Prisma fills a batch right up to its limit
 * on parameters, and a batch may only just fit MySQL's packet, so there the ids go in the text.
 */
export function withIds(
  query: Query,
  statement: InsertStatement,
  { column, dialect }: { readonly column: string; readonly dialect: DialectName },
  ids: readonly Id[],
): Query {
  const { args, argTypes } = query
  const write = (cellOf: (index: number) => string): string =>
    splice(statement, column, dialects[dialect].quote(column), cellOf)

  if (dialect === 'postgres' && args.length + ids.length <= statementLimits.postgres.parameters) {
    return {
      sql: write((index) => `$${args.length + index + 1}`),
      args: args.concat(ids.map(String)),
      argTypes: argTypes.concat(ids.map(() => BIGINT)),
    }
  }
  if (dialect === 'mysql' && statement.rows.length === 1 && !statement.columns.includes(column)) {
    return {
      sql: write(() => '?'),
      args: [String(ids[0]), ...args],
      argTypes: [BIGINT, ...argTypes],
    }
  }
  return { sql: write((index) => String(ids[index])), args, argTypes }
}

function splice(
  statement: InsertStatement,
  column: string,
  quoted: string,
  cellOf: (index: number) => string,
): string {
  const { sql, columns, tableEnd, rowsEnd } = statement
  if (columns.length === 0)
    return `${sql.slice(0, tableEnd)} (${quoted}) VALUES (${cellOf(0)})${sql.slice(rowsEnd)}`

  const at = columns.indexOf(column)
  let copied = at < 0 ? tableEnd + ' ('.length : 0
  let text = at < 0 ? `${sql.slice(0, copied)}${quoted},` : ''
  rowsWithout(statement, column).forEach((row, index) => {
    const start = row[Math.max(at, 0)]!
    text += sql.slice(copied, start) + cellOf(index) + (at < 0 ? ',' : '')
    copied = at < 0 ? start : start + 'DEFAULT'.length
  })
  return text + sql.slice(copied)
}
