import { SQL, StringChunk } from 'drizzle-orm'
import { statementOf, type BuiltInsert, type Query } from '../internals.ts'

/** `instanceof` won't do: Drizzle 1.0 makes it true of any SQL, and the two builds each have a class. */
const READY = Symbol.for('hilokit.drizzle.ready')

export function isReady(values: object): values is ReadyValues {
  return READY in values
}

/**
 * A VALUES list that is text and parameters already, for `insert(table).select()`. Drizzle 0.45
 * takes longer to compile a batch value by value than SQLite takes to store it.
 */
export class ReadyValues extends SQL {
  readonly [READY] = true
  readonly #params: unknown[] = []

  /** The tuples' placeholders have no numbers. */
  constructor(tuples: readonly Query[]) {
    super([new StringChunk(`values ${tuples.map(({ sql }) => sql).join(', ')}`)])
    for (const { params } of tuples) for (const each of params) this.#params.push(each)
  }

  /** Gives the parameters to the INSERT that holds this list, and has none of its own. */
  bindTo(built: BuiltInsert): BuiltInsert {
    const insert = statementOf(built)
    const compile = insert.toQuery.bind(insert)
    insert.toQuery = (config) => ({ ...compile(config), params: this.#params })
    return built
  }
}
