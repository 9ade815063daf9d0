// What hilokit does to a request before Prisma compiles it. A request is Prisma's own serialised
// copy of the caller's arguments, so it may be changed.

import type { Request } from '../internals.ts'
import type { Keys, ModelKey } from '../keys.ts'
import type { Model } from '../schema/models.ts'
import { readInsert } from './read-insert.ts'

type Input = Record<string, unknown>

/**
 * Raw SQL that looks like Prisma's own gets a leading space, which the reader refuses. With an id
 * filled in, the `LAST_INSERT_ID()` or `currval()` that follows it would name another row.
 */
export function markRawSql({ action, query: { arguments: given } }: Request): void {
  if (action !== 'queryRaw' && action !== 'executeRaw') return
  if (typeof given?.query === 'string' && readInsert(given.query)) given.query = ` ${given.query}`
}

function inputsIn(value: unknown): Input[] {
  return [value].flat().filter((each): each is Input => typeof each === 'object' && each !== null)
}

/**
 * On MySQL, Prisma takes an id that has no generator to be null in every statement that follows its
 * insert. Such a model accepts `id` in all its inputs, so there the id goes in the request. This
 * adds the inputs that need one to `found`.
 */
export function findKeylessRows(
  { action, query: { arguments: given = {} } }: Request,
  root: Model,
  keys: Keys,
  found: Map<ModelKey, Input[]>,
): void {
  function creates(model: Model, value: unknown): void {
    const key = keys.managed.get(model)
    for (const input of inputsIn(value)) {
      if (key?.field.generator === 'none' && input[key.field.name] === undefined) {
        if (!found.has(key)) found.set(key, [])
        found.get(key)!.push(input)
      }
    }
    writes(model, value)
  }

  function writes(model: Model, value: unknown): void {
    for (const input of inputsIn(value)) {
      for (const { field, target, list } of model.relations.values()) {
        const [nested] = inputsIn(input[field])
        if (!nested) continue
        creates(target, nested.create)
        for (const each of inputsIn(nested.connectOrCreate)) creates(target, each.create)
        for (const each of inputsIn(nested.upsert)) upserts(target, each)
        for (const each of inputsIn(nested.update)) {
          // A to-one update is either the data itself or `{ where, data }`.
          const wrapped = list || 'where' in each || ('data' in each && !hasMember(target, 'data'))
          writes(target, wrapped ? each.data : each)
        }
      }
    }
  }

  function upserts(model: Model, { create, update }: Input): void {
    creates(model, create)
    writes(model, update)
  }

  if (action === 'createOne') creates(root, given.data)
  else if (action === 'updateOne') writes(root, given.data)
  else if (action === 'upsertOne') upserts(root, given)
}

function hasMember({ fields, relations }: Model, name: string): boolean {
  return fields.has(name) || relations.has(name)
}
