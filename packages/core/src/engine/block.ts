/** An id in transit: a number while that is exact, a bigint beyond 2^53. */
export type Id = number | bigint

/** `count` ids: `first`, `first + step`, and so on. */
export interface Range {
  readonly first: bigint
  readonly step: bigint
  readonly count: number
}

/** The ids of one reservation, in rising order. */
export interface Block {
  readonly ranges: readonly Range[]
  /** How many ids the source could still give after this block. */
  readonly headroom: bigint
}

const MAX_EXACT = BigInt(Number.MAX_SAFE_INTEGER)

export function toId(value: bigint): Id {
  return value <= MAX_EXACT && value >= -MAX_EXACT ? Number(value) : value
}

export function idAt({ first, step }: Range, index: number): bigint {
  return first + step * BigInt(index)
}

export function lastOf(range: Range): bigint {
  return idAt(range, range.count - 1)
}

/** Whether number arithmetic gives every id of the range without rounding. */
export function isExact(range: Range): boolean {
  const last = lastOf(range)
  return range.first >= -MAX_EXACT && last <= MAX_EXACT && last - range.first <= MAX_EXACT
}

export function sizeOf(ranges: readonly Range[]): number {
  return ranges.reduce((size, range) => size + range.count, 0)
}

export function withoutFirst(range: Range, count: number): Range {
  return { first: idAt(range, count), step: range.step, count: range.count - count }
}

/** The part of the range that lies above `floor`, which may be empty. */
export function above(range: Range, floor: bigint): Range {
  if (floor < range.first) return range
  const passed =
    floor >= lastOf(range) ? range.count : Number((floor - range.first) / range.step) + 1
  return withoutFirst(range, passed)
}

export function listIds(ranges: readonly Range[]): Id[] {
  const ids: Id[] = []
  for (const range of ranges) {
    const exact = isExact(range)
    const first = Number(range.first)
    const step = Number(range.step)
    for (let index = 0; index < range.count; index++) {
      ids.push(exact ? first + index * step : toId(idAt(range, index)))
    }
  }
  return ids
}

/** The largest of the values that are defined. */
export function highestOf(first: bigint, ...others: (bigint | undefined)[]): bigint
export function highestOf(...values: (bigint | undefined)[]): bigint | undefined
export function highestOf(...values: (bigint | undefined)[]): bigint | undefined {
  let highest: bigint | undefined
  for (const value of values) {
    if (value !== undefined && (highest === undefined || value > highest)) highest = value
  }
  return highest
}

export function lowestOf(a: bigint, b: bigint): bigint {
  return a < b ? a : b
}
