import { toNumber, type Id, type KeyName } from '@hilokit/core/adapter'
import { Column, getTableName, is, type SQL, type Table } from 'drizzle-orm'
import { generatedAlways, hiloIdCalled, insertWithoutHilo } from './errors.ts'
import { columnName, columnsOf, namesOf, type ColumnInternals, type Dialect } from './internals.ts'

const MARK = Symbol.for('hilokit.drizzle.mark')
const CELL = Symbol.for('hilokit.drizzle.cell')

/** A column has a cell only while a wrapped db builds an insert into its table. */
interface CellHolder extends Column {
  [CELL]?: (() => unknown) | undefined
}

/**
 * Marks a key for hilokit: `id: serial().primaryKey().$defaultFn(hiloId)`. It holds no ids, so one
 * schema serves any number of databases.
 */
export const hiloId: () => SQL = Object.assign(
  function (this: unknown): SQL {
    const cell = (this as CellHolder | undefined)?.[CELL]
    if (cell) return cell() as SQL
    if (!is(this, Column)) throw hiloIdCalled()
    throw insertWithoutHilo(getTableName((this as ColumnInternals).table))
  },
  { [MARK]: true },
)

/** Sets what `hiloId` returns for this column, until it is set to undefined. */
export function setCell(column: CellHolder, cell: (() => unknown) | undefined): void {
  if (!(CELL in column)) Object.defineProperty(column, CELL, { writable: true })
  column[CELL] = cell
}

/** A column with `$defaultFn(hiloId)`. */
export interface MarkedKey {
  /** Its property in the table object and in rows. */
  readonly field: string
  readonly column: ColumnInternals
  readonly name: KeyName & { readonly column: string }
}

export function markedKeys(table: Table, dialect: Dialect): MarkedKey[] {
  return Object.entries(columnsOf(table))
    .filter(([, { defaultFn }]) => defaultFn !== undefined && MARK in defaultFn)
    .map(([field, column]) => ({
      field,
      column,
      name: { ...namesOf(table), column: columnName(dialect, column) },
    }))
}

/** Drizzle 1.0 leaves such a column out of its inserts, so the database would never object. */
export function checkInsertable({ column, name }: MarkedKey): void {
  if (column.generatedIdentity?.type === 'always') throw generatedAlways(name.table, name.column)
}

/** The id in the type that Drizzle gives the column. Throws rather than round it. */
export function toColumnType(id: Id, { column, name }: MarkedKey): unknown {
  // 1.0 adds the range after a space.
  const type: string = column.dataType
  if (type.startsWith('number')) return toNumber(id, name.table)
  if (type.startsWith('bigint')) return BigInt(id)
  return type.startsWith('string') ? String(id) : column.mapFromDriverValue(id)
}

/** A value that the user gave, as the database will get it. Only a custom type changes it. */
export function toStored(value: unknown, { column }: MarkedKey): unknown {
  return column.dataType === 'custom' && value != null ? column.mapToDriverValue(value) : value
}
