// What the cases about stripes do with their sites.

import type { TestDatabase } from '../databases/create-database.ts'
import type { App } from '../harness.ts'
import { newRow, newRows } from './actions.ts'
import type { TableName } from './schema.ts'
import { Table } from './table.ts'

export function outsideStripe<Id>(
  ids: readonly Id[],
  { start, step }: { start: number; step: number },
): Id[] {
  return ids.filter((id) => !(Number(id) >= start && (Number(id) - start) % step === 0))
}

/** Adds rows through each of the ORM's calls, and returns how many. */
export async function writeEveryWay(app: App, table: TableName): Promise<number> {
  await app.insert(table, newRow())
  await app.insertMany(table, newRows(3))
  await app.transaction((tx) => tx.insert(table, newRow()))
  await app.transaction((tx) => tx.insertMany(table, newRows(2)))
  await app.upsert(table, newRow(), 'name')
  await app.insertIgnore(table, newRow())
  return 9
}

/** Copies the rows that the other site lacks, with their ids. An id that both gave out fails it. */
export async function copyRows(
  from: TestDatabase,
  to: TestDatabase,
  table: TableName,
): Promise<void> {
  const known = new Set((await new Table(to, table).rows()).map(({ name }) => name))
  const missing = (await new Table(from, table).rows()).filter(({ name }) => !known.has(name))
  const values = missing.map(({ id, name }) => `(${id}, '${name}')`)
  if (values.length > 0) await to.query(`INSERT INTO ${table} (id, name) VALUES ${values.join()}`)
}
