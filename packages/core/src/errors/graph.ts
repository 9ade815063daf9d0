import { HiLoError } from './hilo-error.ts'

export function rowsInCycle(tables: readonly string[]): HiLoError {
  return new HiLoError('UNSUPPORTED_GRAPH', {
    problem: `New rows of ${tables.join(', ')} point at each other in a cycle, so none can be inserted first.`,
    fix: 'Leave one of those references empty, and set it with an update in the same transaction.',
    table: tables[0],
  })
}

export function rowTooWide(needed: number, limit: number): HiLoError {
  return new HiLoError('UNSUPPORTED_GRAPH', {
    problem: `One row needs a statement with ${needed} parameters, and the limit is ${limit}.`,
    fix: 'Insert the row with fewer values, and set the rest with an update.',
  })
}
