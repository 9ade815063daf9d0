import { splitBatch } from '@hilokit/core/adapter'
import type { Installation } from '../installation.ts'
import type { Data, Executor, WriteResult } from '../internals.ts'

/** Far below any server's `max_allowed_packet`, and too large to slow a bulk insert. */
const LIMITS = { bytes: 4 * 1024 * 1024 }
const SMALL_VALUE_BYTES = 32

export type RunBatch = (rows: Data[], ctx: Executor | undefined) => Promise<WriteResult>

/**
 * MikroORM writes values into the SQL, so only MySQL's packet size limits a statement, and ids could
 * push one over it that fitted before. Large ones are cut up and run in one transaction.
 */
export function inBatches(
  { allocator, driver }: Installation,
  rows: Data[],
  ctx: Executor | undefined,
  run: RunBatch,
): Promise<WriteResult> {
  if (allocator.dialect.name !== 'mysql' || rows.length < 2) return run(rows, ctx)
  const batches = splitBatch(rows, {
    dialect: 'mysql',
    limits: LIMITS,
    parametersOf: () => 0,
    bytesOf: (row) => bytesOf(row, 0),
  })
  if (batches.length === 1) return run(rows, ctx)
  return atomically(driver, batches, ctx, run)
}

/** Runs several statements in place of one, and reports them as that one. */
export async function atomically<Part>(
  driver: Installation['driver'],
  parts: readonly Part[],
  ctx: Executor | undefined,
  run: (part: Part, ctx: Executor) => Promise<WriteResult>,
): Promise<WriteResult> {
  const results: WriteResult[] = []
  const runAll = async (transaction: Executor): Promise<void> => {
    for (const part of parts) results.push(await run(part, transaction))
  }
  // Inside a transaction this is a savepoint, so a failure undoes these statements and no others.
  await driver.connection.transactional(runAll, { ctx })
  const first = results[0]!
  return {
    ...first,
    affectedRows: results.reduce((sum, { affectedRows }) => sum + affectedRows, 0),
    rows: results.flatMap(({ rows }) => rows),
    ...(first.insertedIds && {
      insertedIds: results.flatMap(({ insertedIds = [] }) => insertedIds),
    }),
  }
}

/** A copy of the row. V8 runs this several times faster than a spread with a computed key. */
export function withValue(row: Data, name: string, value: unknown): Data {
  const copy = Object.assign({}, row)
  copy[name] = value
  return copy
}

/** Generous: a character takes up to three bytes, and a byte two hex digits. */
function bytesOf(value: unknown, depth: number): number {
  if (typeof value === 'string') return SMALL_VALUE_BYTES + value.length * 3
  if (ArrayBuffer.isView(value)) return SMALL_VALUE_BYTES + value.byteLength * 2
  let bytes = SMALL_VALUE_BYTES
  // A custom type's value may have cycles.
  if (typeof value !== 'object' || value === null || depth > 5) return bytes
  for (const name in value) bytes += bytesOf((value as Data)[name], depth + 1)
  return bytes
}
