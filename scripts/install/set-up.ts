import { isAvailable, urlVariable } from '../../packages/conformance/src/databases/names.ts'
import { startServer } from '../../packages/conformance/src/databases/start-server.ts'
import { installOldestNodes } from './nodes.ts'

/** Node 20 runs neither better-sqlite3 nor node:sqlite, so the checks on it use PostgreSQL. */
export default async function setUp(): Promise<(() => Promise<void>) | undefined> {
  installOldestNodes()
  if (isAvailable('postgres')) return
  const server = await startServer('postgres')
  process.env[urlVariable('postgres')] = server.url
  return () => server.stop()
}
