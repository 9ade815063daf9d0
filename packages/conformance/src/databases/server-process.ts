import { spawn, spawnSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Command } from './recipes.ts'

export interface Owner {
  uid: number
  gid: number
}

export interface ServerProcess {
  readonly running: boolean
  /** The end of what the process has printed. */
  readonly output: string
  /** Gives the exit code once the process and all its children have gone. */
  readonly closed: Promise<number | null>
  /** Signals the process and its children. */
  signalAll(signal: NodeJS.Signals): void
  signal(signal: NodeJS.Signals): void
}

const keptOutput = 4000

export function launch([program, ...args]: Command, cwd: string, owner?: Owner): ServerProcess {
  const child = spawn(program, args, { cwd, stdio: ['ignore', 'pipe', 'pipe'], ...owner })
  let output = ''
  const record = (text: unknown): void => {
    output = (output + String(text)).slice(-keptOutput)
  }
  child.stdout.on('data', record)
  child.stderr.on('data', record)
  child.on('error', record)
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null

  return {
    get running() {
      return isRunning()
    },
    get output() {
      return output
    },
    // Children inherit the pipes, so 'close' waits for them too.
    closed: new Promise((resolve) => child.once('close', resolve)),
    signal: (signal) => void child.kill(signal),
    signalAll(signal) {
      if (!isRunning()) return
      // Each PostgreSQL backend leads its own process group, so they are found by their parent.
      // While it is stopped, the parent can neither start another nor reap one and free its id.
      child.kill('SIGSTOP')
      const children = spawnSync('pgrep', ['-P', String(child.pid)], { encoding: 'utf8' })
      for (const pid of children.stdout?.match(/\d+/g) ?? []) process.kill(Number(pid), signal)
      child.kill(signal)
      child.kill('SIGCONT')
      if (children.error) throw children.error
    },
  }
}

/** Retries `probe` until it succeeds, the process ends or the time is up. */
export async function untilReady(server: ServerProcess, probe: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + 60_000
  for (;;) {
    try {
      return await probe()
    } catch (cause) {
      if (!server.running || Date.now() > deadline) {
        throw new Error(`The server did not start:\n${server.output}`, { cause })
      }
      await sleep(100)
    }
  }
}
