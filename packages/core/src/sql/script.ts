import { wait, type Steps } from '../engine/eventually.ts'
import type { Parameter, Queryable, Result, Row } from './connection.ts'

export interface Statement {
  readonly sql: string
  readonly parameters: readonly Parameter[]
  /** Marks what an operator's command changes, so that a dry run can show it and leave it out. */
  readonly change?: true
}

/**
 * A conversation with the database: it yields statements and receives their results, or has their
 * errors thrown into it. It does no I/O, so one script serves synchronous and asynchronous drivers.
 */
export type Script<T> = Generator<Statement, T, Result>

export function* query(sql: string, ...parameters: Parameter[]): Script<readonly Row[]> {
  return (yield { sql, parameters }).rows
}

export function* queryOne(sql: string, ...parameters: Parameter[]): Script<Row | undefined> {
  return (yield { sql, parameters }).rows[0]
}

/** Runs a statement that a dry run must leave out. */
export function* change(sql: string, ...parameters: Parameter[]): Script<void> {
  yield { sql, parameters, change: true }
}

/** Runs `body` in a transaction of its own, begun with the given statement. */
export function* transaction<T>(begin: string, body: Script<T>): Script<T> {
  yield* query(begin)
  try {
    const result = yield* body
    yield* query('COMMIT')
    return result
  } catch (error) {
    yield* tidyUp('ROLLBACK')
    throw error
  }
}

/** Runs a statement whose failure would only hide the error that came before it. */
export function* tidyUp(sql: string, ...parameters: Parameter[]): Script<void> {
  try {
    yield* query(sql, ...parameters)
  } catch {
    // The connection is gone, and the server has tidied up by itself.
  }
}

/** Runs the script and lists its changes. In a dry run they are only listed. */
export function* recordChanges<T>(script: Script<T>, log: Statement[], dryRun: boolean): Script<T> {
  let step = script.next()
  while (!step.done) {
    const statement = step.value
    let result: Result = { rows: [] }
    try {
      if (!statement.change || !dryRun) result = yield statement
    } catch (error) {
      step = script.throw(error)
      continue
    }
    if (statement.change) log.push(statement)
    step = script.next(result)
  }
  return step.value
}

/** Plays the script on a connection. */
export function* play<T>(script: Script<T>, connection: Queryable): Steps<T> {
  let step = script.next()
  while (!step.done) {
    let result: Result
    try {
      result = yield* wait(connection.query(step.value.sql, step.value.parameters))
    } catch (error) {
      step = script.throw(error)
      continue
    }
    step = script.next(result)
  }
  return step.value
}

/** A cell as text. MySQL drivers give the bytes of some catalog columns. */
export function text(cell: unknown): string {
  return cell instanceof Uint8Array ? Buffer.from(cell).toString() : String(cell)
}

export function optionalText(cell: unknown): string | undefined {
  return cell == null ? undefined : text(cell)
}

/** A cell that was cast to text because drivers round large integers. */
export function integer(cell: unknown): bigint {
  return BigInt(text(cell))
}

export function optionalInteger(cell: unknown): bigint | undefined {
  return cell == null ? undefined : integer(cell)
}

export function flag(cell: unknown): boolean {
  return ['1', 't', 'true'].includes(text(cell))
}
