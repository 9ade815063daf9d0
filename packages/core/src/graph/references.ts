/** The rows that a row points at. Empty references, and rows outside the input, are skipped. */
export type ParentsOf<Row> = (row: Row) => Iterable<Row | null | undefined>

interface Vertex<Value> {
  readonly value: Value
  /** Its place in the input. */
  readonly position: number
  /** In input order, and never the vertex itself. */
  readonly parents: Vertex<Value>[]
}

const byPosition = (a: Vertex<unknown>, b: Vertex<unknown>): number => a.position - b.position

/** Resolves references once, by identity. A value listed twice is referred to at its first place. */
export function link<Value>(
  values: readonly Value[],
  parentsOf: ParentsOf<Value>,
): Vertex<Value>[] {
  const vertices = values.map((value, position): Vertex<Value> => ({
    value,
    position,
    parents: [],
  }))
  const byValue = new Map<Value, Vertex<Value>>()
  for (const vertex of vertices) if (!byValue.has(vertex.value)) byValue.set(vertex.value, vertex)

  for (const vertex of vertices) {
    for (const value of parentsOf(vertex.value)) {
      const parent = value == null ? undefined : byValue.get(value)
      if (parent && parent !== vertex) vertex.parents.push(parent)
    }
    if (vertex.parents.length > 1) vertex.parents.sort(byPosition)
  }
  return vertices
}

interface Visit<Value> {
  readonly vertex: Vertex<Value>
  /** Its place on the stack of vertices that are in no group yet. */
  readonly depth: number
  /** The lowest such place that it can reach. */
  lowest: number
  nextParent: number
}

const UNSEEN = -1
const GROUPED = 2 ** 31 - 1

/**
 * Groups the vertices that reach each other, with parents' groups first. A vertex in no cycle is a
 * group of one. This is Tarjan's algorithm with its own stack, since a chain of rows can be far
 * deeper than the call stack.
 */
export function stronglyConnected<Value>(vertices: readonly Vertex<Value>[]): Vertex<Value>[][] {
  const groups: Vertex<Value>[][] = []
  const depths = new Int32Array(vertices.length).fill(UNSEEN)
  const ungrouped: Vertex<Value>[] = []
  const path: Visit<Value>[] = []

  function enter(vertex: Vertex<Value>): void {
    const depth = ungrouped.push(vertex) - 1
    depths[vertex.position] = depth
    path.push({ vertex, depth, lowest: depth, nextParent: 0 })
  }

  function leave({ depth, lowest }: Visit<Value>): void {
    path.pop()
    const child = path.at(-1)
    if (child) child.lowest = Math.min(child.lowest, lowest)
    if (lowest < depth) return
    const group = ungrouped.splice(depth)
    for (const member of group) depths[member.position] = GROUPED
    groups.push(group.length > 1 ? group.sort(byPosition) : group)
  }

  for (const root of vertices) {
    if (depths[root.position] === UNSEEN) enter(root)
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const parent = visit.vertex.parents[visit.nextParent++]
      if (!parent) leave(visit)
      else if (depths[parent.position] === UNSEEN) enter(parent)
      else visit.lowest = Math.min(visit.lowest, depths[parent.position]!)
    }
  }
  return groups
}
