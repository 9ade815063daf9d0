// `save()` updates the row that has the entity's id. That must not happen for an id that hilokit
// put on an entity whose row doesn't exist, because any row found with it is someone else's.

import { attachment } from '@hilokit/core/adapter'
import type { ObjectLiteral, QueryRunner } from 'typeorm'
import { managed } from '../installation.ts'
import type { Subject } from '../internals.ts'
import type { EntityKey } from '../keys.ts'
import { currentLevel, type Level } from '../transactions.ts'

interface Note {
  readonly id: unknown
  /** The application asked for the id, and may have passed it on: so the entity always keeps it. */
  readonly assigned: boolean
  /** The transaction that stored the row. Absent if none has yet. */
  readonly level?: Level
}

const notes = attachment<ObjectLiteral, Note | undefined>()

function noteOf({ column }: EntityKey, entity: ObjectLiteral): Note | undefined {
  const note = notes.get(entity)
  return note && column.getEntityValue(entity) === note.id ? note : undefined
}

export function noteAssigned({ column }: EntityKey, entity: ObjectLiteral): void {
  notes.set(entity, { id: column.getEntityValue(entity), assigned: true })
}

/** After a rollback SQLite may give the same id to another row. The servers never do. */
export function noteStored(
  key: EntityKey,
  entity: ObjectLiteral,
  runner: QueryRunner,
  filled: boolean,
): void {
  const assigned = !filled && noteOf(key, entity)?.assigned === true
  if (key.dialect === 'sqlite' && runner.isTransactionActive && (filled || assigned)) {
    const id: unknown = key.column.getEntityValue(entity)
    notes.set(entity, { id, assigned, level: currentLevel(runner) })
  } else if (notes.get(entity)) notes.set(entity, undefined)
}

/** Whether the entity's id was filled for an insert that SQLite has rolled back since. */
export function hasVoidId(key: EntityKey, entity: ObjectLiteral): boolean {
  const note = noteOf(key, entity)
  return note?.level?.rolledBack === true && !note.assigned
}

/** TypeORM looks for no row when the subject has no identifier. */
export function keepUnstoredNew(subject: Subject): void {
  const { entity, identifier, metadata } = subject
  const key = identifier && managed(metadata)?.key
  const note = key && entity && noteOf(key, entity)
  if (!note || (note.level && !note.level.rolledBack)) return
  if (!note.assigned) key.column.setEntityValue(entity, undefined)
  subject.identifier = undefined
}
