// `save()` updates the row that has the entity's id. That must not happen for an id that hilokit
// put on an entity whose row doesn't exist, because any row found with it is someone else's.

import type { ObjectLiteral, QueryRunner } from 'typeorm'
import { managed } from '../installation.ts'
import type { Subject } from '../internals.ts'
import type { EntityKey } from '../keys.ts'
import { currentLevel, type Level } from '../transactions.ts'

interface Note {
  readonly id: unknown
  /** The transaction that stored the row. Absent if none has yet. */
  readonly level?: Level
}

const notes = new WeakMap<ObjectLiteral, Note>()

export function noteAssigned({ column }: EntityKey, entity: ObjectLiteral): void {
  notes.set(entity, { id: column.getEntityValue(entity) })
}

/** After a rollback SQLite may give the same id to another row. The servers never do. */
export function noteStored(key: EntityKey, entity: ObjectLiteral, runner: QueryRunner): void {
  if (key.dialect === 'sqlite' && runner.isTransactionActive)
    notes.set(entity, { id: key.column.getEntityValue(entity), level: currentLevel(runner) })
  else notes.delete(entity)
}

/** TypeORM looks for no row when the subject has no identifier. */
export function keepUnstoredNew(subject: Subject): void {
  const { entity, identifier, metadata } = subject
  const note = identifier && entity && notes.get(entity)
  const column = note && managed(metadata)?.key?.column
  if (!column || column.getEntityValue(entity) !== note.id) return
  if (note.level?.rolledBack) column.setEntityValue(entity, undefined)
  else if (note.level) return
  subject.identifier = undefined
}
