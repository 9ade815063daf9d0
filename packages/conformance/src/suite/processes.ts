import { fork } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import type { HiLoOptions } from '@hilokit/core'
import type { Scene } from './scene.ts'
import type { WorkerReport, WorkerSetup } from './worker.ts'

export interface Worker {
  /** Resolves once the process has done its rounds, closed its ORM and ended by itself. */
  run(rounds: number): Promise<WorkerReport>
}

/** Loading an ORM is most of what a worker costs. */
const COMPILE_CACHE = fileURLToPath(new URL('../../node_modules/.cache/workers', import.meta.url))

/** Starts a real process with an app of its own, and waits until that is open. */
export async function startWorker(scene: Scene, options: HiLoOptions): Promise<Worker> {
  const { name, dialect, url } = scene.database
  const setup: WorkerSetup = {
    source: scene.harness.source,
    address: { name, dialect, url },
    options: scene.withConsent(options),
  }
  const child = fork(new URL('worker.ts', import.meta.url), [JSON.stringify(setup)], {
    execArgv: ['--conditions=@hilokit/source'],
    env: { ...process.env, NODE_COMPILE_CACHE: COMPILE_CACHE },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  })
  const errors = text(child.stderr!)
  const closed = once(child, 'close')
  scene.defer(() => {
    child.kill('SIGKILL')
    return closed
  })

  async function crash(): Promise<never> {
    const [code, signal] = await closed
    throw new Error(`A worker ended with ${code ?? signal}:\n${await errors}`)
  }
  async function nextMessage(): Promise<unknown> {
    const [message] = await Promise.race([once(child, 'message'), crash()])
    return message
  }

  await nextMessage()
  return {
    async run(rounds) {
      child.send(rounds)
      const report = (await nextMessage()) as WorkerReport
      const [code] = await closed
      return code === 0 ? report : crash()
    },
  }
}
