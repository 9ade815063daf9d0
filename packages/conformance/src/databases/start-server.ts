import { execFileSync, spawnSync } from 'node:child_process'
import { chownSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import getPort from 'get-port'
import { onExit } from 'signal-exit'
import { findServerBinary } from './binaries.ts'
import { queryOnce } from './connections.ts'
import type { ServerName } from './names.ts'
import { recipes, type Recipe, type Settings } from './recipes.ts'
import { launch, untilReady, type Owner } from './server-process.ts'

export interface ServerOptions {
  /** Server variables, such as `{ max_connections: 20 }`. They win over the defaults. */
  settings?: Settings
  /** Keeps the server's default durability. Otherwise a crash may lose commits. */
  durable?: boolean
  /** The command that fills the data directory, if it isn't to be empty. */
  initialize?: Recipe['initialize']
  /** Under root, runs it as `nobody`. PostgreSQL always is, since it refuses to run as root. */
  unprivileged?: boolean
}

export interface TestServer {
  readonly url: string
  readonly port: number
  readonly dataDir: string
  /** Ends the server and deletes its data. This also happens when the process exits. */
  stop(): Promise<void>
  /** A crash: SIGKILL for every process of the server. The data stays for `restart()`. */
  kill(): Promise<void>
  /** Starts again on the same port and data, after a clean shutdown if it was running. */
  restart(): Promise<void>
}

/** Starts a throwaway server from installed binaries, on a free loopback port. */
export async function startServer(
  name: ServerName,
  {
    settings,
    durable = false,
    initialize = recipes[name].initialize,
    unprivileged = name === 'postgres',
  }: ServerOptions = {},
): Promise<TestServer> {
  const binary = findServerBinary(name)
  if (!binary) throw new Error(`Cannot start ${name}: its server is not installed.`)

  const recipe = recipes[name]
  const port = await getPort({ host: '127.0.0.1' })
  const url = recipe.url(port)
  const directory = mkdtempSync(join(tmpdir(), `hilokit-${name}-`))
  const layout = { binary, port, dataDir: join(directory, 'data') }
  const command = recipe.serve(layout, { ...(durable ? {} : recipe.fast), ...settings })

  const owner = unprivileged && process.getuid?.() === 0 ? nobody() : undefined
  if (owner) chownSync(directory, owner.uid, owner.gid)

  let current = launch(initialize(layout), directory, owner)
  // The exit hook cannot wait for the server, and rmSync gives up if a file vanishes under it.
  const removeData = (): void => void spawnSync('rm', ['-rf', directory])
  const cancelExitHook = onExit(() => {
    current.signalAll(recipe.discardSignal)
    removeData()
  })

  async function serve(): Promise<void> {
    current = launch(command, directory, owner)
    await untilReady(current, () => queryOnce(name, url, 'SELECT 1'))
  }

  async function stop(): Promise<void> {
    current.signal(recipe.discardSignal)
    await current.closed
    removeData()
    cancelExitHook()
  }

  try {
    if ((await current.closed) !== 0) {
      throw new Error(`Could not initialize ${name}:\n${current.output}`)
    }
    await serve()
  } catch (error) {
    await stop()
    throw error
  }

  return {
    url,
    port,
    dataDir: layout.dataDir,
    stop,
    async kill() {
      current.signalAll('SIGKILL')
      await current.closed
    },
    async restart() {
      current.signal(recipe.shutdownSignal)
      await current.closed
      await serve()
    },
  }
}

export function nobody(): Owner {
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']).toString())
  return { uid: id('-u'), gid: id('-g') }
}
