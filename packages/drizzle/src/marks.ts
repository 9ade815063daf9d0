import { Column, getTableName, is, type SQL } from 'drizzle-orm'
import { hiloIdCalled, insertWithoutHilo } from './errors.ts'
import type { ColumnInternals } from './internals.ts'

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

export function isMarked({ defaultFn }: Column): boolean {
  return defaultFn !== undefined && MARK in defaultFn
}
