import { isPromise, type Eventually } from '../engine/eventually.ts'
import { hasCode } from '../errors/hilo-error.ts'
import type { Connection } from '../sql/connection.ts'

const lastTurnOn = new WeakMap<Connection, Promise<void>>()

/**
 * Runs `work` after the connection's earlier turns. A connection runs one statement at a time
 * anyway: draws that were sent together would each read the catalog and reserve, and would spend
 * their deadlines in the driver's queue. In turn, most of them find their ids in memory.
 */
export function inTurn<T>(connection: Connection, work: () => Eventually<T>): Eventually<T> {
  const earlier = lastTurnOn.get(connection)
  const result = earlier ? earlier.then(work) : work()
  if (!isPromise(result)) return result

  const leave = (error?: unknown): void => {
    if (lastTurnOn.get(connection) === turn) lastTurnOn.delete(connection)
    // Those behind would otherwise wait as long again, one after another.
    else if (hasCode(error, 'TIMEOUT', 'CONNECTION_LOST')) throw error
  }
  const turn = result.then(() => leave(), leave)
  lastTurnOn.set(connection, turn)
  return result
}
