// For each entity that a save cascades to, TypeORM compares ids with every entity found so far.
// With the inserts batched, that quadratic search would be most of a large save's time.

import { attachment } from '@hilokit/core/adapter'
import type { EntityTarget, ObjectLiteral } from 'typeorm'
import { managed } from '../installation.ts'
import { dataSourceOf, stock, type Cascades, type Subject } from '../internals.ts'

interface Index {
  readonly byEntity: Map<unknown, Subject>
  /** How many of the subjects it covers. They are only ever appended to. */
  covered: number
}

const indexes = attachment<Cascades, Index>()

/** An entity that has no id can only be the same as itself, so an index finds its subject. */
export function findSubject(
  this: Cascades,
  target: EntityTarget<ObjectLiteral>,
  entity: ObjectLiteral,
): Subject | undefined {
  const { allSubjects } = this
  const metadata = dataSourceOf(allSubjects[0]!.metadata).getMetadata(target)
  if (!managed(metadata)?.key || metadata.getEntityIdMap(entity))
    return stock.findSubject.call(this, target, entity)

  let index = indexes.get(this)
  if (!index) indexes.set(this, (index = { byEntity: new Map(), covered: 0 }))
  for (; index.covered < allSubjects.length; index.covered++) {
    const subject = allSubjects[index.covered]!
    if (!index.byEntity.has(subject.entity)) index.byEntity.set(subject.entity, subject)
  }
  return index.byEntity.get(entity)
}
