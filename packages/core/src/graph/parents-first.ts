import { link, type ParentsOf, stronglyConnected } from './references.ts'

interface RowOrder<Row> {
  /** Every row of the input. The rows of a cycle are together, in input order. */
  readonly ordered: Row[]
  /** The rows of each cycle. A row that points at itself, or only into a cycle, is in none. */
  readonly cycles: Row[][]
}

/**
 * Orders rows so that each follows the rows it points at. Rows keep their order, except that a
 * parent listed too late moves up to just before the first row that needs it.
 */
export function parentsFirst<Row>(rows: readonly Row[], parentsOf: ParentsOf<Row>): RowOrder<Row> {
  const ordered: Row[] = []
  const cycles: Row[][] = []
  for (const group of stronglyConnected(link(rows, parentsOf))) {
    for (const { value } of group) ordered.push(value)
    if (group.length > 1) cycles.push(group.map(({ value }) => value))
  }
  return { ordered, cycles }
}
