import type { ObjectLiteral } from 'typeorm'
import type { ColumnMetadata } from '../internals.ts'

/** Sets the column's property, and returns how to put it back as it was. */
export function setForNow(
  column: ColumnMetadata,
  entity: ObjectLiteral,
  value: unknown,
): () => void {
  const wasAbsent = !column.embeddedMetadata && !(column.propertyName in entity)
  const before: unknown = column.getEntityValue(entity)
  column.setEntityValue(entity, value)
  return () => {
    if (wasAbsent) Reflect.deleteProperty(entity, column.propertyName)
    else column.setEntityValue(entity, before)
  }
}
