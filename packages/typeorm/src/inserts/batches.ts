import { parentsFirst, planInserts, splitBatch } from '@hilokit/core/adapter'
import type { EntityMetadata, ObjectLiteral } from 'typeorm'
import type { Subject } from '../internals.ts'
import type { EntityKey } from '../keys.ts'

/** The smallest default of MySQL's `max_allowed_packet`. Rows that fitted one by one must still fit. */
const MYSQL_PACKET_BYTES = 4 * 1024 * 1024

/** Orders one table's subjects parents first, in runs of one entity class. */
export function inInsertOrder(subjects: readonly Subject[]): (readonly Subject[])[] {
  const { metadata } = subjects[0]!
  const oneClass = subjects.every((subject) => subject.metadata === metadata)
  if (subjects.length === 1 || (oneClass && !refersToOwnTable(metadata))) return [subjects]

  const own = new Set(subjects)
  const parentsOf = ({ changeMaps }: Subject): Subject[] =>
    changeMaps.flatMap(({ value }) => (own.has(value) ? (value as Subject) : []))
  const { ordered } = parentsFirst(subjects, parentsOf)
  if (oneClass) return [ordered]

  // Single-table inheritance. A reference to a later row closes a cycle, and will be an UPDATE.
  const places = new Map(ordered.map((subject, place) => [subject, place]))
  const steps = planInserts(ordered, {
    tableOf: (subject) => subject.metadata,
    parentsOf: (subject) =>
      parentsOf(subject).filter((parent) => places.get(parent)! < places.get(subject)!),
  })
  return steps.map(({ rows }) => rows)
}

function refersToOwnTable({ relationsWithJoinColumns, tablePath }: EntityMetadata): boolean {
  return relationsWithJoinColumns.some((each) => each.inverseEntityMetadata.tablePath === tablePath)
}

/** Raw SQL may read the table, and where TypeORM sends rows one by one it sees those before it. */
export function mustGoAlone({ dataSource }: EntityKey, subjects: readonly Subject[]): boolean {
  return (
    !dataSource.driver.isReturningSqlSupported('insert') &&
    subjects.some(({ changeMaps }) => changeMaps.some(({ value }) => typeof value === 'function'))
  )
}

export function inStatements(
  { dialect, metadata }: EntityKey,
  rows: ObjectLiteral[],
): ObjectLiteral[][] {
  if (rows.length === 1) return [rows]
  const parametersOf = (): number => metadata.columns.length
  return splitBatch(rows, {
    dialect,
    parametersOf,
    ...(dialect === 'mysql' && { limits: { bytes: MYSQL_PACKET_BYTES }, bytesOf }),
  })
}

/** A generous guess: a character takes up to three bytes, and a buffer goes as hex. */
function bytesOf(row: ObjectLiteral): number {
  let bytes = 0
  for (const value of Object.values(row)) {
    if (typeof value === 'string') bytes += 3 * value.length
    else if (ArrayBuffer.isView(value)) bytes += 3 * value.byteLength
    else if (typeof value === 'object' && value !== null && !(value instanceof Date))
      bytes += 3 * jsonLength(value)
    bytes += 32
  }
  return bytes
}

/** What a transformer makes of an object that isn't JSON can't be known, so its row goes alone. */
function jsonLength(value: object): number {
  try {
    return JSON.stringify(value).length
  } catch {
    return Infinity
  }
}
