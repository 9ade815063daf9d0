import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import getPort from 'get-port'
import { onExit } from 'signal-exit'
import { findPrograms } from './binaries.ts'
import { queryOnce } from './connections.ts'
import type { Settings } from './recipes.ts'
import { launch, untilReady } from './server-process.ts'
import { nobody } from './start-server.ts'

export interface PgBouncer {
  /** The given URL, with the pooler's address. */
  readonly url: string
  /** Cuts every connection and ends the pooler. This also happens when the process exits. */
  stop(): Promise<void>
}

export function hasPgBouncer(): boolean {
  return findPrograms('pgbouncer').length > 0
}

/**
 * Starts a PgBouncer on a free loopback port, in front of the URL's database. It pools by
 * transaction unless `settings`, such as `{ default_pool_size: 1 }`, say otherwise.
 */
export async function startPgBouncer(target: string, settings: Settings = {}): Promise<PgBouncer> {
  const [binary] = findPrograms('pgbouncer')
  if (!binary) throw new Error('Cannot start PgBouncer: it is not installed.')
  const port = await getPort({ host: '127.0.0.1' })
  const url = Object.assign(new URL(target), { host: `127.0.0.1:${port}` }).href
  const directory = mkdtempSync(join(tmpdir(), 'hilokit-pgbouncer-'))
  const file = join(directory, 'pgbouncer.ini')
  writeFileSync(file, configuration(new URL(target), { listen_port: port, ...settings }))

  // PgBouncer refuses to run as root.
  const owner = process.getuid?.() === 0 ? nobody() : undefined
  if (owner) for (const path of [directory, file]) chownSync(path, owner.uid, owner.gid)

  const pooler = launch([binary, file], directory, owner)
  function discard(): void {
    pooler.signal('SIGKILL')
    rmSync(directory, { recursive: true, force: true })
  }
  const cancelExitHook = onExit(discard)
  async function stop(): Promise<void> {
    discard()
    cancelExitHook()
    await pooler.closed
  }

  try {
    await untilReady(pooler, () => queryOnce('postgres', url, 'SELECT 1'))
  } catch (error) {
    await stop()
    throw error
  }
  return { url, stop }
}

function configuration(target: URL, settings: Settings): string {
  const { hostname, port, username, password, pathname } = target
  const server = Object.entries({ host: hostname, port, user: username, password })
    .filter(([, value]) => value !== '')
    .map(([name, value]) => `${name}='${decodeURIComponent(value).replaceAll("'", "''")}'`)
  const all = {
    listen_addr: '127.0.0.1',
    unix_socket_dir: '',
    auth_type: 'any',
    pool_mode: 'transaction',
    ...settings,
  }
  return [
    '[databases]',
    `${pathname.slice(1)} = ${server.join(' ')}`,
    '[pgbouncer]',
    ...Object.entries(all).map(([name, value]) => `${name} = ${value}`),
    '',
  ].join('\n')
}
