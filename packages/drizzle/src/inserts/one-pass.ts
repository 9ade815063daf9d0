// Drizzle 0.45 tells each chunk's kind by walking prototypes, and copies the parameters at every level
// of nesting. Saving that pays for an insert's extra value. Drizzle 1.0 compiles in one pass itself.

import {
  is,
  Name,
  Param,
  Placeholder,
  SQL,
  StringChunk,
  Table,
  type BuildQueryConfig,
  type Query,
  type SQLChunk,
  type SQLWrapper,
} from 'drizzle-orm'
import { inlinesParams, isClassic, qualified, writtenNameOf, type Dialect } from '../internals.ts'

/** A chunk that is asked for its text each time a statement with it in is compiled. */
export abstract class Observer implements SQLWrapper {
  abstract getSQL(): SQL

  shouldOmitSQLParens(): boolean {
    return true
  }
}

/**
 * Has the statement compile itself, to the text and parameters that Drizzle gives it, unless it
 * becomes part of another. Only drivers that hilokit refuses read the `typings` that are left out.
 */
export function inOnePass(statement: SQL, dialect: Dialect): SQL {
  if (isClassic(dialect)) statement.toQuery = toQuery
  return statement
}

function toQuery(this: SQL, config: BuildQueryConfig): Query {
  const stock = config.inlineParams || config.paramStartIndex || inlinesParams(this)
  return stock ? SQL.prototype.toQuery.call(this, config) : new Pass(config).over(this)
}

/** Knows the few kinds of chunk that make up a list of rows, and leaves any other to Drizzle. */
class Pass {
  readonly #config: BuildQueryConfig
  #text = ''
  readonly #params: unknown[] = []

  constructor(config: BuildQueryConfig) {
    this.#config = config
  }

  over({ queryChunks }: SQL): Query {
    for (const chunk of queryChunks) this.#add(chunk)
    return { sql: this.#text, params: this.#params }
  }

  #add(chunk: SQLChunk): void {
    if (chunk instanceof StringChunk) for (const text of chunk.value) this.#text += text ?? ''
    else if (chunk instanceof Param && !isPlaceholder(chunk.value)) this.#addValue(chunk)
    else if (chunk instanceof SQL && !inlinesParams(chunk))
      for (const each of chunk.queryChunks) this.#add(each)
    else if (Array.isArray(chunk)) this.#addList(chunk)
    else if (chunk instanceof Name) this.#text += this.#config.escapeName(chunk.value)
    else if (chunk instanceof Table) this.#addTable(chunk)
    else if (chunk instanceof Observer) this.#add(chunk.getSQL())
    else if (chunk !== undefined) this.#addByDrizzle(chunk)
  }

  #addValue({ value, encoder }: Param): void {
    const sent = value === null ? null : encoder.mapToDriverValue(value)
    if (isObject(sent) && is(sent, SQL)) this.#add(sent)
    else this.#text += this.#config.escapeParam(this.#params.push(sent) - 1, sent)
  }

  #addList(chunks: readonly SQLChunk[]): void {
    this.#text += '('
    for (let index = 0; index < chunks.length; index++) {
      if (index > 0) this.#text += ', '
      this.#add(chunks[index])
    }
    this.#text += ')'
  }

  #addTable(table: Table): void {
    const { schema, name } = writtenNameOf(table)
    this.#text += qualified(schema, name, this.#config)
  }

  #addByDrizzle(chunk: SQLChunk): void {
    const paramStartIndex = { value: this.#params.length }
    const { sql, params } = new SQL([chunk]).toQuery({ ...this.#config, paramStartIndex })
    this.#text += sql
    for (const each of params) this.#params.push(each)
  }
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null
}

function isPlaceholder(value: unknown): boolean {
  return isObject(value) && is(value, Placeholder)
}
