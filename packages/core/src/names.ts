import { ambiguousName } from './errors/keys.ts'
import { invalidArgument } from './errors/usage.ts'

/** A table's name, unquoted. On MySQL the schema is the database. */
export interface TableName {
  readonly schema?: string | undefined
  readonly table: string
}

const PART = /\s*(?:"((?:[^"]|"")+)"|`((?:[^`]|``)+)`|\[([^\]]+)\]|([^.]*[^.\s]))\s*(\.|$)/y
const LONGEST_NAME = 1000

/** Reads a name as it is typed: `orders`, `shop.orders`, `"Order Lines"`, or in backticks. */
export function parseTableName(name: unknown): TableName {
  const invalid = (): Error =>
    invalidArgument('The table name', name, 'table or schema.table, with quotes around any dot')
  if (typeof name !== 'string' || name.length > LONGEST_NAME || name.includes('\0')) throw invalid()
  const parts: string[] = []
  PART.lastIndex = 0
  for (let more = true; more;) {
    const match = PART.exec(name)
    if (!match || parts.length === 2) throw invalid()
    const [, double, backtick, bracket, bare, dot] = match
    parts.push(double?.replaceAll('""', '"') ?? backtick?.replaceAll('``', '`') ?? bracket ?? bare!)
    more = dot === '.'
  }
  const table = parts.pop()!
  return { schema: parts[0], table }
}

export function displayName({ schema, table }: TableName): string {
  return schema === undefined ? table : `${schema}.${table}`
}

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

/** The candidates with exactly this name or, failing that, with it in another letter case. */
export function byName<T>(name: string, candidates: readonly T[], nameOf: (of: T) => string): T[] {
  const exact = candidates.filter((candidate) => nameOf(candidate) === name)
  if (exact.length > 0) return exact
  const close = candidates.filter((candidate) => sameName(nameOf(candidate), name))
  const spellings = [...new Set(close.map(nameOf))]
  if (spellings.length > 1) throw ambiguousName(name, spellings)
  return close
}
