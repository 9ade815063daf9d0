import { unsupportedGraph } from '../errors.ts'
import { opposite, type Model, type Relation, type Schema } from '../schema/models.ts'

export type Values = Record<string, unknown>

/** A row to create. */
export interface Node {
  readonly model: Model
  /** Its scalar fields, as `createMany` takes them. */
  readonly values: Values
  /** The copy of its input that the caller gets back. */
  readonly result: Values
  /** The new rows that its foreign keys point at. */
  readonly parents: { readonly node: Node; readonly via: Relation }[]
}

/** A row of an implicit many-to-many table. `other` holds the id of the relation's target. */
export interface Pairing {
  readonly node: Node
  readonly relation: Relation
  readonly back: Relation
  readonly other: Values
}

/** Rows that exist, whose foreign key (`via`) is to point at a new row. */
export interface Adoption {
  readonly node: Node
  readonly model: Model
  readonly via: Relation
  readonly ids: Values[]
}

export interface Graph {
  readonly nodes: Node[]
  readonly pairings: Pairing[]
  readonly adoptions: Adoption[]
  readonly results: Values[]
}

interface Visit {
  readonly node: Node
  readonly input: Values
  /** The input that this one is nested in. */
  readonly outer: Visit | undefined
}

function isObject(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The entries that count: neither undefined nor `Prisma.skip`. */
function given(input: Values): [string, unknown][] {
  return Object.entries(input).filter(
    ([, value]) =>
      value !== undefined && !(isObject(value) && typeof value.ifUndefined === 'function'),
  )
}

function expectObject(model: Model, what: string, value: unknown): Values {
  if (isObject(value)) return value
  throw unsupportedGraph(model.name, `${what} is not an object.`, 'Write it as create() takes it.')
}

/** Takes nested create inputs apart into rows. It throws for whatever `createGraph` can't store. */
export function readGraph(schema: Schema, root: Model, data: readonly unknown[]): Graph {
  const graph: Graph = { nodes: [], pairings: [], adoptions: [], results: [] }
  // A queue, since a chain of rows can be deeper than the call stack.
  const visits: Visit[] = []
  const seen = new Set<Values>()

  function add(model: Model, value: unknown, outer: Visit | undefined): Node {
    const input = expectObject(model, `a row of ${model.name}`, value)
    for (let above = seen.has(input) && outer; above; above = above.outer) {
      if (above.input === input)
        throw unsupportedGraph(
          model.name,
          'an input contains itself.',
          'Close the loop with update().',
        )
    }
    seen.add(input)
    const node: Node = { model, values: {}, result: { ...input }, parents: [] }
    graph.nodes.push(node)
    visits.push({ node, input, outer })
    return node
  }

  function create(visit: Visit, relation: Relation, inputs: unknown): unknown {
    const { node } = visit
    const back = backOf(node.model, relation)
    const one = (input: unknown): Values => {
      const other = add(relation.target, input, visit)
      if (relation.foreignKey.length > 0) node.parents.push({ node: other, via: relation })
      else if (back.foreignKey.length > 0) other.parents.push({ node, via: back })
      else graph.pairings.push({ node, relation, back, other: other.values })
      return other.result
    }
    return relation.list && Array.isArray(inputs) ? Array.from(inputs, one) : one(inputs)
  }

  function connect(node: Node, relation: Relation, selectors: unknown): void {
    const { target, foreignKey } = relation
    const back = backOf(node.model, relation)
    const adopts = back.foreignKey.length > 0
    if (!adopts && !schema.hasForeignKeys) {
      const problem = `with relationMode "prisma", nothing would check that the ${target.name} to connect exists.`
      throw unsupportedGraph(target.name, problem, 'Set the scalar foreign key, or use create().')
    }
    const names =
      foreignKey.length > 0 ? foreignKey.map(([, name]) => name) : target.id.map(({ name }) => name)
    const list: unknown[] = relation.list && Array.isArray(selectors) ? selectors : [selectors]
    const ids = distinct(Array.from(list, (selector) => readSelector(target, names, selector)))
    if (foreignKey.length > 0) {
      for (const [field, referenced] of foreignKey) setOnce(node, field, ids[0]![referenced])
    } else if (!adopts) {
      for (const other of ids) graph.pairings.push({ node, relation, back, other })
    } else if (ids.length > 0) graph.adoptions.push({ node, model: target, via: back, ids })
  }

  function nest(visit: Visit, relation: Relation, value: unknown): Values {
    const { model } = visit.node
    const path = `${model.name}.${relation.field}`
    const result = { ...expectObject(model, path, value) }
    const writes = given(result)
    if (!relation.list && writes.length > 1)
      throw unsupportedGraph(model.name, `${path} takes one row.`, 'Give either create or connect.')
    for (const [write, argument] of writes) {
      if (write === 'create') result.create = create(visit, relation, argument)
      else if (write === 'connect') connect(visit.node, relation, argument)
      else if (write === 'createMany' && relation.list) {
        const many = expectObject(model, `${path}.createMany`, argument)
        for (const [name, option] of given(many)) {
          if (name !== 'data' && option !== false)
            throw unsupportedWrite(model, `${path}.createMany.${name}`)
        }
        result.createMany = { ...many, data: create(visit, relation, many.data) }
      } else throw unsupportedWrite(model, `${path}.${write}`)
    }
    return result
  }

  for (const input of data) graph.results.push(add(root, input, undefined).result)
  for (const visit of visits) {
    const { node } = visit
    const { model } = node
    for (const [name, value] of given(visit.input)) {
      const relation = model.relations.get(name)
      if (relation) node.result[name] = nest(visit, relation, value)
      else if (model.fields.has(name)) setOnce(node, name, value)
      else
        throw unsupportedGraph(model.name, `${model.name} has no field ${name}.`, 'Check its name.')
    }
  }
  return graph
}

function unsupportedWrite(model: Model, path: string): Error {
  const fix = 'It takes create, createMany and connect by id. Use create() for anything else.'
  return unsupportedGraph(model.name, `${path} isn't supported.`, fix)
}

function backOf(model: Model, relation: Relation): Relation {
  const back = opposite(model, relation)
  if (!back) throw unsupportedWrite(model, `${model.name}.${relation.field}`)
  return back
}

function isSame(a: unknown, b: unknown): boolean {
  return a === b || (a !== null && b !== null && textOf(a) === textOf(b))
}

function textOf(value: unknown): string {
  return typeof value === 'object' ? JSON.stringify(value) : String(value)
}

/** A field can be given twice: as a scalar and by a relation, or by two relations that share it. */
export function setOnce({ model, values }: Node, field: string, value: unknown): void {
  if (Object.hasOwn(values, field) && !isSame(values[field], value)) {
    const problem = `a row has two different values for ${model.name}.${field}.`
    throw unsupportedGraph(model.name, problem, 'Leave out the one that its relation sets.')
  }
  values[field] = value
}

/** The values of `names` in `{ id }` or `{ a_b: { a, b } }`. Any other selector needs a query. */
function readSelector(model: Model, names: readonly string[], selector: unknown): Values {
  let entries = given(expectObject(model, `a ${model.name} to connect`, selector))
  const [first] = entries
  if (names.length > 1 && entries.length === 1 && isObject(first![1])) entries = given(first![1])
  const values = Object.fromEntries(entries)
  const isValue = (value: unknown): boolean =>
    value != null && Object.getPrototypeOf(value) !== Object.prototype
  if (
    names.length > 0 &&
    entries.length === names.length &&
    names.every((name) => isValue(values[name]))
  )
    return values
  const problem = `a ${model.name} can be connected only by ${names.join(' and ') || 'an id'}.`
  throw unsupportedGraph(model.name, problem, 'Look its id up first, or use create().')
}

function distinct(ids: Values[]): Values[] {
  const spell = (id: Values): string =>
    JSON.stringify(
      Object.keys(id)
        .toSorted()
        .map((name) => textOf(id[name])),
    )
  return ids.length < 2 ? ids : [...new Map(ids.map((id) => [spell(id), id])).values()]
}
