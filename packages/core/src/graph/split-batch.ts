import { rowTooWide } from '../errors/graph.ts'

export interface StatementSize {
  readonly parameters: number
  readonly bytes: number
}

const MIB = 1024 * 1024

/** The most that one statement may hold. */
export const statementLimits = {
  postgres: { parameters: 65_535, bytes: 1023 * MIB },
  // max_allowed_packet defaults to 16 MiB on MariaDB and 64 MiB on MySQL; the lower one suits both.
  mysql: { parameters: 65_535, bytes: 16 * MIB },
  sqlite: { parameters: 32_766, bytes: Infinity },
} as const satisfies Record<string, StatementSize>

interface SplitOptions<Row> {
  readonly dialect: keyof typeof statementLimits
  /** Replaces the dialect's limits: an ORM's lower ones, or the server's real packet size. */
  readonly limits?: Partial<StatementSize> | undefined
  /** What each statement needs besides its rows: its text, a conflict clause's parameters. */
  readonly overhead?: Partial<StatementSize> | undefined
  readonly parametersOf: (row: Row) => number
  /** An upper bound on the row's size as sent, escaping included. Without it size is not limited. */
  readonly bytesOf?: ((row: Row) => number) | undefined
}

/**
 * Cuts rows into the fewest batches that fit a statement each, keeping their order. A row over the
 * byte limit goes alone: its size is an estimate, and the server may well take it.
 *
 * @throws `UNSUPPORTED_GRAPH` when a single row has too many parameters.
 */
export function splitBatch<Row>(
  rows: readonly Row[],
  { dialect, limits, overhead, parametersOf, bytesOf }: SplitOptions<Row>,
): Row[][] {
  const maxParameters = limits?.parameters ?? statementLimits[dialect].parameters
  const maxBytes = limits?.bytes ?? statementLimits[dialect].bytes
  const batches: Row[][] = []
  let batch: Row[] | undefined
  let parameters = 0
  let bytes = 0

  for (const row of rows) {
    const rowParameters = parametersOf(row)
    const rowBytes = bytesOf?.(row) ?? 0
    parameters += rowParameters
    bytes += rowBytes
    if (!batch || parameters > maxParameters || bytes > maxBytes) {
      parameters = (overhead?.parameters ?? 0) + rowParameters
      bytes = (overhead?.bytes ?? 0) + rowBytes
      if (parameters > maxParameters) throw rowTooWide(parameters, maxParameters)
      batch = []
      batches.push(batch)
    }
    batch.push(row)
  }
  return batches
}
