// What cases do with an app. Child processes load this too, so it doesn't import Vitest.

import { HiLoError, type IdGenerator, type ServedStatus } from '@hilokit/core'
import { perform, wait, type Eventually, type Steps } from '@hilokit/core/adapter'
import type { App, NewRow, Session } from '../harness.ts'
import type { TableName } from './schema.ts'

let rowsMade = 0

/** A row whose name no other has. */
export function newRow(): NewRow {
  return { name: `row ${process.pid}-${++rowsMade}` }
}

export function newRows(count: number): NewRow[] {
  return Array.from({ length: count }, newRow)
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
}

export function ascending(ids: readonly number[]): number[] {
  return ids.toSorted((a, b) => a - b)
}

export function keyOf(app: App, table: TableName = 'items'): IdGenerator {
  return app.ids().key(app.model(table))
}

export async function statusOf(app: App, table: TableName = 'items'): Promise<ServedStatus> {
  const [status] = await app.ids().status({ tables: [app.model(table)] })
  if (!status?.served) throw new Error(`hilokit doesn't serve ${table}: ${status?.notes}`)
  return status
}

/** Inserts new rows one after the other, and returns their ids. */
export async function insertEach(app: App, table: TableName, count: number): Promise<number[]> {
  const ids: number[] = []
  for (const row of newRows(count)) ids.push(Number(await app.insert(table, row)))
  return ids
}

/**
 * Runs a transaction, or a savepoint. Its steps write `yield* wait(…)` for `await`, so that they
 * also run on a driver whose transactions can't await.
 */
export function transact<T>(session: Session, steps: (tx: Session) => Steps<T>): Eventually<T> {
  return session.transaction((tx) => perform(steps(tx)))
}

/** {@link transact}, ended by a rollback. */
export function rollBack<T>(session: Session, steps: (tx: Session) => Steps<T>): Eventually<T> {
  const abort = new Error('Roll back')
  let result: T
  function* aborted(tx: Session): Steps<never> {
    result = yield* steps(tx)
    throw abort
  }
  function* caught(): Steps<T> {
    try {
      yield* wait(transact(session, aborted))
    } catch (error) {
      if (error === abort) return result
      throw error
    }
    throw new Error('The transaction swallowed the error that was to roll it back.')
  }
  return perform(caught())
}

export async function insertInTransaction(app: App, table: TableName): Promise<number> {
  return Number(await app.transaction((tx) => tx.insert(table, newRow())))
}

/** What the call threw, or undefined if it worked. */
export async function failureOf(call: () => unknown): Promise<unknown> {
  try {
    await call()
    return undefined
  } catch (error) {
    return error
  }
}

/** The code of the HiLoError that the call throws, which the ORM may have wrapped in its own. */
export async function codeOf(call: () => unknown): Promise<string> {
  const failure = await failureOf(call)
  if (failure === undefined) return 'no error'
  for (let error: unknown = failure; error instanceof Error; error = error.cause) {
    if (error instanceof HiLoError) return error.code
  }
  throw failure
}
