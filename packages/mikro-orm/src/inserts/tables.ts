import type { Key } from '@hilokit/core/adapter'
import type { EntityKey } from '../keys.ts'

export interface TableRows<Row> {
  readonly key: EntityKey
  readonly source: Key
  readonly rows: Row[]
}

/** Sorts rows by the table that their ids come from. A row with no place is left out. */
export function groupByTable<Row>(
  rows: readonly Row[],
  placeOf: (row: Row) => { key: EntityKey; schema: string | undefined } | undefined,
): TableRows<Row>[] {
  const tables = new Map<Key, TableRows<Row>>()
  for (const row of rows) {
    const place = placeOf(row)
    if (!place) continue
    const { key, schema } = place
    const source = key.in(key.schemaFor(schema))
    const table = tables.get(source)
    if (table) table.rows.push(row)
    else tables.set(source, { key, source, rows: [row] })
  }
  return [...tables.values()]
}
