import { toNumber, type Id, type Insert } from '@hilokit/core/adapter'
import type { SqlMiddleware } from '@prisma/orm-postgres/family-runtime'
import { ParamRef, RawExpr, type InsertAst } from '@prisma/orm-postgres/relational-core/ast'
import { noLongerServed } from './errors.ts'
import type { Installation, Target } from './installation.ts'
import type { Site } from './internals.ts'

type Cell = InsertAst['rows'][number][string]
export type BoundValues = Parameters<NonNullable<SqlMiddleware['beforeEncode']>>[2]

/** Names the parameters of a prepared insert that get a fresh id on each run. */
const FRESH_ID = 'hilokit:id'
const INT8 = { codecId: 'pg/int8@1' }

function lacksId(cell: Cell | undefined): boolean {
  return cell === undefined || cell.kind === 'default-value'
}

/** A conflict clause on other columns can't match the id: a clash there fails the statement. */
function conflictOf({ onConflict }: InsertAst, column: string): Insert['conflict'] {
  if (!onConflict) return undefined
  const { columns } = onConflict
  return columns.length === 0 || columns.some((each) => each.column === column) ? 'open' : undefined
}

/** A clause on the id alone, where no row brings one, could only ever hit somebody else's row. */
function hasIdleClause({ onConflict, rows }: InsertAst, column: string): boolean {
  const on = onConflict?.columns
  return on?.length === 1 && on[0]!.column === column && rows.every((row) => lacksId(row[column]))
}

/** Makes a clash that an idle clause would have met fail the statement instead. */
function withoutIdleClause(insert: InsertAst, column: string): InsertAst {
  if (!hasIdleClause(insert, column)) return insert
  const lean = insert.withOnConflict(undefined)
  const clause = insert.onConflict!
  if (clause.action.kind !== 'do-update-set' || bindSitesIn(lean) === bindSitesIn(insert))
    return lean
  // Prisma refuses to prepare a statement that has lost one of its declared parameters. So the
  // clause stays, with an assignment that no primary key accepts.
  const none = new RawExpr({ parts: ['NULL'], returns: { ...INT8, nullable: true } })
  return insert.withOnConflict(clause.doUpdateSet({ ...clause.action.set, [column]: none }))
}

function bindSitesIn(insert: InsertAst): number {
  return new Set(insert.collectParamRefs().filter(({ kind }) => kind === 'prepared-param-ref')).size
}

export function withIds(
  insert: InsertAst,
  column: string,
  cellOf: (index: number) => Cell,
): InsertAst {
  let index = 0
  return insert.withRows(
    insert.rows.map((row) => {
      if (!lacksId(row[column])) return row
      // V8 runs this several times faster than a spread with a computed key.
      const filled: Record<string, Cell> = Object.assign({}, row)
      filled[column] = cellOf(index++)
      return filled
    }),
  )
}

/** In the text, since a batch that only just fits the limit on parameters must still fit. */
function literal(id: Id): Cell {
  return new RawExpr({ parts: [String(id)], returns: { ...INT8, nullable: false } })
}

async function draw({ key, bigint }: Target, insert: Insert): Promise<Id[] | undefined> {
  const ids = await key.fill(insert)
  if (ids?.length && !bigint) toNumber(ids.at(-1)!, key.name)
  return ids
}

/** For a statement that is about to run. */
export async function fill(
  given: InsertAst,
  target: Target,
  site: Site<Installation>,
): Promise<InsertAst> {
  const { column } = target
  const insert = withoutIdleClause(given, column)
  const cells = insert.rows.map((row) => row[column])
  const ids = await draw(target, {
    count: cells.filter(lacksId).length,
    connection: site.state.connectionAt(site),
    explicit: cells.flatMap((cell) => (cell?.kind === 'param-ref' ? [cell.value] : [])),
    conflict: conflictOf(insert, column),
  })
  return ids?.length ? withIds(insert, column, (index) => literal(ids[index]!)) : insert
}

/** For a statement that is being prepared. Its text is fixed from now on, so this decides for good. */
export async function makeRoom(given: InsertAst, { key, column }: Target): Promise<InsertAst> {
  if (!given.rows.some((row) => lacksId(row[column]))) return given
  const found = await describe(key)
  if (!found) return given
  const insert = withoutIdleClause(given, column)
  if (found.generated && conflictOf(insert, column)) return insert
  return withIds(insert, column, () => ParamRef.of(0n, { name: FRESH_ID, codec: INT8 }))
}

async function describe(key: Target['key']): Promise<{ generated: boolean } | undefined> {
  try {
    return await key.describe()
  } catch {
    // Preparing needs no database, so the contract's word is taken. Each run will look again.
    return { generated: true }
  }
}

/** For each run of a prepared statement. */
export async function fillPrepared(
  insert: InsertAst,
  target: Target,
  site: Site<Installation>,
  parameters: BoundValues,
): Promise<void> {
  const { key, column } = target
  const cells = insert.rows.map((row) => row[column])
  const marked = new Set<unknown>(
    cells.filter((cell) => cell?.kind === 'param-ref' && cell.name === FRESH_ID),
  )
  const given = new Set<unknown>(cells.filter((cell) => cell?.kind === 'prepared-param-ref'))
  if (marked.size + given.size === 0) return

  const entries = [...parameters.entries()]
  const fresh = entries.filter(({ ref }) => marked.has(ref))
  const explicit = entries.filter(({ ref }) => given.has(ref)).map(({ value }) => value)
  const count = fresh.length
  const connection = site.state.connectionAt(site)
  const conflict = conflictOf(insert, column)
  const ids = await draw(target, { count, connection, explicit, conflict, wanted: true })
  if (count === 0) return
  if (!ids) throw noLongerServed(key.name)
  parameters.replaceValues(fresh.map(({ ref }, index) => ({ ref, newValue: BigInt(ids[index]!) })))
}
