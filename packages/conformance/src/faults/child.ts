import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'

/** Only a hang takes this long, on however slow a machine. */
export const PATIENCE_MS = 120_000

const COMPILE_CACHE = fileURLToPath(new URL('../../node_modules/.cache/workers', import.meta.url))

/** Resolves once `holds` does. */
export async function until(what: string, holds: () => Promise<boolean> | boolean): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}.`)
    await sleep(100)
  }
}

/** A Node process that gets its set-up as an argument, and answers each message with one. */
export class Child<Request extends object, Reply> {
  readonly name: string
  readonly #process: ChildProcess
  readonly #closed: Promise<unknown[]>
  readonly #errors: Promise<string>

  constructor(name: string, module: URL, setup: object, ...flags: string[]) {
    this.name = name
    this.#process = fork(module, [JSON.stringify(setup)], {
      execArgv: ['--conditions=@hilokit/source', ...flags],
      env: { ...process.env, NODE_COMPILE_CACHE: COMPILE_CACHE },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    })
    this.#errors = text(this.#process.stderr!)
    this.#closed = once(this.#process, 'close')
  }

  async reply(what = 'report'): Promise<Reply> {
    const crash = this.#closed.then(() => this.#crashed())
    const [message] = await this.#patiently(what, [once(this.#process, 'message'), crash])
    return message as Reply
  }

  ask(request: Request): Promise<Reply> {
    // A failure to send means that the process has ended, which `reply` reports.
    this.#process.send(request, () => {})
    return this.reply(`answer ${JSON.stringify(request)}`)
  }

  /** Resolves if the process ends by itself and without an error. */
  async exit(): Promise<void> {
    const [code] = await this.#patiently('exit by itself', [this.#closed])
    if (code !== 0) await this.#crashed()
  }

  signal(signal: NodeJS.Signals): void {
    this.#process.kill(signal)
  }

  /** Throws if the process had crashed before. */
  async kill(): Promise<void> {
    await this.discard()
    if (this.#process.signalCode !== 'SIGKILL') await this.#crashed()
  }

  async discard(): Promise<void> {
    this.signal('SIGKILL')
    await this.#closed
  }

  async #crashed(): Promise<never> {
    const [code, signal] = await this.#closed
    throw new Error(`${this.name} ended with ${code ?? signal}:\n${await this.#errors}`)
  }

  #patiently<T>(what: string, outcomes: Promise<T>[]): Promise<T> {
    const late = sleep(PATIENCE_MS, undefined, { ref: false }).then(() => {
      throw new Error(`${this.name} didn't ${what}.`)
    })
    return Promise.race([...outcomes, late])
  }
}
