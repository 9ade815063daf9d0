import { splitBatch, type Eventually } from '@hilokit/core/adapter'
import { SQL, sql, type SQLChunk } from 'drizzle-orm'
import { ReadyValues } from '../inserts/ready-values.ts'
import { namesOf, type Db } from '../internals.ts'
import type { Scope } from '../scope.ts'
import type { Step } from './draft.ts'
import { limitsOf, splitStep } from './split.ts'
import { unnestStep, type Piece } from './unnest.ts'

/** Sends one statement of a graph through a db, or through a transaction that was begun on it. */
export type Send = (db: Db) => Eventually<unknown>

/** The sends that store the steps. If there is only one, it is atomic by itself. */
export function toSends(steps: readonly Step[], db: Db, scope: Scope): Send[] {
  const { dialect } = scope.installation
  if (dialect === 'postgres') return postgresSends(steps, db, scope)
  const inserts = steps
    .flatMap((step) => splitStep(step, scope))
    .map(
      ({ table, tuples }) =>
        (on: Db) =>
          on.insert(table).select(new ReadyValues(tuples)),
    )
  const { session } = scope
  if (session.batch && !scope.pinned && inserts.length > 1)
    return [() => session.batch!(inserts.map((insert) => insert(db)))]
  const method = dialect === 'sqlite' ? 'run' : 'execute'
  return inserts.map((insert) => (on) => insert(on)[method]())
}

function postgresSends(steps: readonly Step[], db: Db, scope: Scope): Send[] {
  const pieces = steps.flatMap(
    (step): Piece[] =>
      unnestStep(step, scope.dialect) ??
      splitStep(step, scope).map(({ table, rows, parameters, bytes }) => ({
        parameters,
        bytes,
        sql: db.insert(table).values(rows).getSQL(),
      })),
  )
  const statements = splitBatch(pieces, {
    dialect: 'postgres',
    limits: limitsOf(scope),
    parametersOf: ({ parameters }) => parameters,
    bytesOf: ({ bytes }) => bytes,
  })
  // The names by which the query cache of Drizzle 0.45 knows the tables.
  const tables = steps.map(({ table }) => {
    const { schema, alias } = namesOf(table)
    return schema === undefined ? alias : `${schema}.${alias}`
  })
  return statements.map((batch) => async ({ session }) => {
    await session.execute(asOneStatement(batch))
    await session.cache?.onMutate({ tables })
  })
}

/**
 * Foreign keys are checked when the whole statement ends. Reading each insert in turn makes them
 * run parents first all the same, for the sake of triggers.
 */
function asOneStatement(pieces: readonly Piece[]): SQL {
  if (pieces.length === 1) return pieces[0]!.sql
  const chunks: SQLChunk[] = pieces.flatMap((piece, at) => [
    sql.raw(`${at === 0 ? 'with' : ' returning 1),'} hilokit_${at} as (`),
    piece.sql,
  ])
  const counts = pieces.map((_piece, at) => `(select count(*) from hilokit_${at})`)
  return new SQL([...chunks, sql.raw(` returning 1) select ${counts.join(' + ')} as stored`)])
}
