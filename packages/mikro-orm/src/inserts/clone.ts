import { raw, Utils, type EntityName } from '@mikro-orm/core'
import type { Installation } from '../installation.ts'
import { wrap, type Executor, type WriteOptions, type WriteResult } from '../internals.ts'
import type { EntityKey } from '../keys.ts'
import { connectionOf } from '../transactions.ts'
import { atomically } from './batches.ts'

/** Carries the copy's id among the overrides, where MikroORM would ignore it under its own name. */
const COPY_ID = Symbol('id')

/** `em.clone` is an INSERT … SELECT, so each row that it copies needs a statement for its own id. */
export function hookClone(installation: Installation): void {
  const { driver } = installation

  wrap(driver, 'buildCloneFields', (build) => (props, overrides, meta) => {
    const fields = build.call(driver, props, overrides, meta)
    const key = overrides && COPY_ID in overrides && installation.keyOfTable(meta)
    if (key) {
      fields.insertColumns.push(key.column)
      fields.selectFields.push(raw('? as ??', [overrides[COPY_ID], key.column]))
    }
    return fields
  })

  wrap(driver, 'nativeClone', (clone) => async (entity, where, overrides, options = {}) => {
    const meta = driver.metadata.find(entity)
    const key = meta && installation.keyOf(meta)
    const unaided = (): Promise<WriteResult> =>
      clone.call(driver, entity, where, overrides, options)
    if (!key) return unaided()
    const source = key.in(key.schemaFor(options.schema))
    const originals = await keysMatching(installation, key, entity, where, options)
    const count = originals.length
    const ids = await installation.fill(source, { count, connection: connectionOf(options.ctx) })
    if (!ids?.length) return unaided()

    const copy = async (index: number, ctx: Executor | undefined): Promise<WriteResult> => {
      const id = ids[index]!
      const values = { ...overrides, [COPY_ID]: key.toDatabase(key.toEntity(id)) }
      // MikroORM would read a key that is text, given by itself, as a condition in SQL.
      const original = { $and: [{ [key.property]: originals[index] }] }
      const result = await clone.call(driver, entity, original, values, { ...options, ctx })
      return result.affectedRows > 0 ? { ...result, insertId: key.toReported(id) } : result
    }
    try {
      if (count === 1) return await copy(0, options.ctx)
      return await atomically(driver, [...originals.keys()], options.ctx, copy)
    } catch (error) {
      throw source.failed(error) ?? error
    }
  })
}

async function keysMatching(
  { driver }: Installation,
  key: EntityKey,
  entity: EntityName,
  where: unknown,
  { ctx, schema }: WriteOptions,
): Promise<unknown[]> {
  if (Utils.isPrimaryKey(where)) return [where]
  const options = { ctx, schema, fields: [key.property], connectionType: 'write' }
  const rows = await driver.find(entity, where, options)
  const stored = new Set(rows.map((row) => row[key.property]))
  return [...stored].map((id) => key.fromDatabase(id))
}
