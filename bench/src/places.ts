import { connectServer, connectSqlite, startServer } from '@hilokit/conformance/databases'
import type { Database } from './app.ts'
import type { Place } from './side.ts'

export const databases: readonly Database[] = ['postgres', 'mysql', 'mariadb', 'sqlite']

export interface Host extends Place {
  readonly version: string
  stop(): Promise<void>
}

/** Starts a throwaway server, so that nothing else runs on it and its settings are the defaults. */
export async function startHost(database: Database, durable: boolean): Promise<Host> {
  const server = database === 'sqlite' ? undefined : await startServer(database, { durable })
  const connection =
    database === 'sqlite' ? connectSqlite(':memory:') : await connectServer(database, server!.url)
  const [row] = await connection.query<{ version: string }>(
    `SELECT ${server ? 'version' : 'sqlite_version'}() AS version`,
  )
  await connection.close()
  return {
    database,
    server: server?.url,
    delayed: false,
    version: /\d+(\.\d+)+/.exec(row!.version)![0],
    stop: async () => server?.stop(),
  }
}

/** The same database through the proxy. SQLite has no network. */
export function delayed(place: Place): Place | undefined {
  return place.server === undefined ? undefined : { ...place, delayed: true }
}
