import { timedGuid, type TimedGuidOptions } from '@hilokit/core'
import type { Connection, DialectName } from '@hilokit/core/adapter'
import { notGuidModel } from '../errors.ts'
import type { GuidOptions } from '../guids.ts'
import type { Request } from '../internals.ts'
import type { Keys, ModelKey } from '../keys.ts'
import type { Model, Schema } from '../schema/models.ts'
import type { Filler } from './filler.ts'
import { forEachNewRow, type Input } from './requests.ts'

interface RequestFillerOwner {
  readonly schema: Schema
  readonly dialect: DialectName
  readonly keys: Keys
  readonly filler: Filler
}

/** The rows that still need an id, by their keys. */
type Lacking = Map<ModelKey, Input[]>

/** Gives the ids that Prisma must know before it compiles a request. Their models accept `id` in every input. */
export class RequestFiller {
  readonly #owner: RequestFillerOwner
  readonly #guids = new Map<Model, TimedGuidOptions>()
  /** On MySQL, Prisma takes an id with no generator to be null in whatever follows its insert. */
  readonly #ungenerated: ReadonlyMap<Model, ModelKey>

  constructor(owner: RequestFillerOwner, guids: GuidOptions['guids'] = {}) {
    this.#owner = owner
    const managed = owner.dialect === 'mysql' ? [...owner.keys.managed] : []
    this.#ungenerated = new Map(managed.filter(([, { field }]) => field.generator === 'none'))
    for (const [name, options] of Object.entries(guids)) {
      const model = owner.schema.models.get(name)
      if (model?.id.length !== 1 || model.id[0]!.type !== 'String') throw notGuidModel(name)
      this.#guids.set(model, options)
    }
  }

  /** Does nothing for a row that has an id, or whose model takes no GUIDs. */
  giveGuid(model: Model, input: Input): void {
    const options = this.#guids.get(model)
    if (options && input[model.id[0]!.name] === undefined)
      input[model.id[0]!.name] = timedGuid(options)
  }

  /** Gives the GUIDs, and returns the rows to pass to {@link giveIds} if there are any. */
  prepare(requests: readonly Request[]): Lacking | undefined {
    if (this.#guids.size + this.#ungenerated.size === 0) return undefined
    const lacking: Lacking = new Map()
    for (const request of requests) {
      forEachNewRow(this.#owner.schema, request, (model, input, batched) => {
        this.giveGuid(model, input)
        // Nothing follows a batch's insert, and only its statement shows whether it skips duplicates.
        const key = batched ? undefined : this.#ungenerated.get(model)
        if (!key || input[key.field.name] !== undefined) return
        if (!lacking.has(key)) lacking.set(key, [])
        lacking.get(key)!.push(input)
      })
    }
    return lacking.size > 0 ? lacking : undefined
  }

  async giveIds(lacking: Lacking, connection: Connection | undefined): Promise<void> {
    for (const [key, rows] of lacking) {
      const ids = await this.#owner.filler.draw(key, { count: rows.length, connection })
      ids?.forEach((id, index) => {
        rows[index]![key.field.name] =
          typeof id === 'number' ? id : { $type: 'BigInt', value: String(id) }
      })
    }
  }
}
