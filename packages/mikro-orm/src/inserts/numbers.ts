import type { Allocator, Connection, NumberRequest } from '@hilokit/core/adapter'
import type { EntityMetadata, EntityProperty } from '@mikro-orm/core'
import { numberInEmbeddable } from '../errors.ts'
import { changeHolding, rootChangeOf, type Change } from '../internals.ts'
import { marksOf } from '../marks.ts'

interface Blank {
  /** The change set whose table has the column. */
  readonly change: Change
  readonly property: string
}

const numbered = new WeakMap<EntityMetadata, EntityProperty[]>()

function numberedPropertiesOf(meta: EntityMetadata): EntityProperty[] {
  let properties = numbered.get(meta)
  if (!properties) {
    // With single-table inheritance a root also lists the properties that only its subtypes have.
    properties = meta.props.filter((each) => marksOf(each).hiloNumber && !each.inherited)
    const embedded = properties.find((each) => each.embedded)
    if (embedded) throw numberInEmbeddable(meta.className, embedded.embedded![1], meta.tableName)
    numbered.set(meta, properties)
  }
  return properties
}

/** The document numbers of one flush. */
export class Numbers {
  readonly #allocator: Allocator
  /** Each document's change set, by the one that inserts its first row. */
  readonly #waiting: Map<Change, Change>
  readonly #filled: Blank[] = []

  private constructor(documents: readonly Change[], allocator: Allocator) {
    this.#allocator = allocator
    this.#waiting = new Map(documents.map((change) => [rootChangeOf(change), change]))
  }

  /** Undefined if none of the new entities has a number property. */
  static of(creations: readonly Change[], allocator: Allocator): Numbers | undefined {
    const documents = creations.filter(({ meta }) => numberedPropertiesOf(meta).length > 0)
    return documents.length > 0 ? new Numbers(documents, allocator) : undefined
  }

  /** Numbers the documents among these rows that have no number of their own. */
  async fill(inserts: readonly Change[], connection: Connection | undefined): Promise<void> {
    const blanks: Blank[] = []
    const requests: NumberRequest[] = []
    for (const insert of inserts) {
      const document = this.#waiting.get(insert)
      if (!document) continue
      this.#waiting.delete(insert)
      for (const property of numberedPropertiesOf(document.meta)) {
        const { name } = property
        // TypeScript projects often start a required text property as ''.
        if ((document.entity[name] ?? '') !== '') continue
        blanks.push({ change: changeHolding(document, name), property: name })
        requests.push(marksOf(property).hiloNumber!(document.entity))
      }
    }
    const numbers = await this.#allocator.series.takeEach(requests, connection)
    for (const [index, blank] of blanks.entries()) {
      setNumber(blank, numbers[index])
      this.#filled.push(blank)
    }
  }

  /**
   * The rollback gives the numbers back, so a retry must not bring them. An entity that was inserted
   * is left as it is: MikroORM holds it for managed, and would send the change as an UPDATE.
   */
  takeBack(): void {
    for (const blank of this.#filled) {
      if (!rootChangeOf(blank.change).persisted) setNumber(blank, undefined)
    }
  }
}

function setNumber({ change, property }: Blank, number: string | undefined): void {
  change.entity[property] = number
  change.payload[property] = number
}
