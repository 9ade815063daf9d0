import { SQL, StringChunk } from 'drizzle-orm'
import { statementOf, type BuiltInsert, type Dialect, type Query } from '../internals.ts'
import { inOnePass } from './one-pass.ts'

/** `instanceof` won't do: Drizzle 1.0 makes it true of any SQL, and the two builds each have a class. */
const READY = Symbol.for('hilokit.drizzle.ready')

export function isReady(values: object): values is ReadyValues {
  return READY in values
}

/**
 * A VALUES list that is text and parameters already, for `insert(table).select()`. Each row
 * was compiled to learn its size, and needn't be again.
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
  bindTo(built: BuiltInsert, dialect: Dialect): BuiltInsert {
    const insert = inOnePass(statementOf(built), dialect)
    const compile = insert.toQuery.bind(insert)
    insert.toQuery = (config) => ({ ...compile(config), params: this.#params })
    return built
  }
}
