import { unsupportedDatabase } from '../errors/database.ts'
import type { Dialect, DialectName } from './dialect.ts'
import { mysql } from './mysql/index.ts'
import { postgres } from './postgres/index.ts'
import { sqlite } from './sqlite/index.ts'

export const dialects: Readonly<Record<DialectName, Dialect>> = { postgres, mysql, sqlite }

export function toDialect(dialect: DialectName | Dialect): Dialect {
  if (typeof dialect === 'object') return dialect
  if (!Object.hasOwn(dialects, dialect)) throw unsupportedDatabase(dialect)
  return dialects[dialect]
}
