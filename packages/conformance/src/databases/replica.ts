import { dirname, join } from 'node:path'
import { queryOnce } from './connections.ts'
import { startServer, type TestServer } from './start-server.ts'

export interface Replica extends TestServer {
  /** Resolves once it has replayed all that it received, and takes writes. */
  promote(): Promise<void>
}

/** Starts a PostgreSQL server that streams from the primary at this URL, which may be a proxy's. */
export async function startReplica(primary: string): Promise<Replica> {
  const server = await startServer('postgres', {
    durable: true,
    initialize: ({ binary, dataDir }) => [
      join(dirname(binary), 'pg_basebackup'),
      `--dbname=${primary}`,
      `--pgdata=${dataDir}`,
      '--write-recovery-conf',
      '--checkpoint=fast',
      '--no-sync',
    ],
  })
  return { ...server, promote: () => queryOnce('postgres', server.url, 'SELECT pg_promote()') }
}
