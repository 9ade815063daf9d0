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
  let last: { key: EntityKey; schema: string | undefined; rows: Row[] } | undefined
  for (const row of rows) {
    const place = placeOf(row)
    if (!place) continue
    const { key, schema } = place
    // Rows of one table mostly come together.
    if (last?.key !== key || last.schema !== schema) {
      const source = key.in(key.schemaFor(schema))
      if (!tables.has(source)) tables.set(source, { key, source, rows: [] })
      last = { key, schema, rows: tables.get(source)!.rows }
    }
    last.rows.push(row)
  }
  return [...tables.values()]
}
