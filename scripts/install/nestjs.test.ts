import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { Project, userEnvironment } from './project.ts'

let project: Project

beforeAll(async () => {
  project = Project.fromExample('nestjs')
  await project.run('npm', 'install')
})
afterAll(() => project.remove())

/** Starts the service, places one order, and stops it as a deploy would. */
async function placeOneOrder() {
  const service = spawn(process.execPath, ['dist/src/main.js'], {
    cwd: project.folder,
    env: { ...userEnvironment, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exit = once(service, 'exit')
  onTestFinished(() => void service.kill('SIGKILL'))

  for await (const line of createInterface(service.stdout)) {
    const url = /^Listening on (\S+)/.exec(line)?.[1]
    if (!url) continue
    const response = await fetch(`${url}/orders`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ lines: [{ sku: 'A', quantity: 2 }] }),
    })
    const order = await response.json()
    service.kill('SIGTERM')
    await exit
    return order
  }
  throw new Error('The service ended before it listened.')
}

it('passes its Jest test', async () => {
  const report = await project.run('npm', 'test', '--silent', '--', '--json')
  expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests: 3 })
})

it('serves orders, and loses no id or invoice number to a restart', async () => {
  await project.run('npm', 'run', 'build')
  expect([await placeOneOrder(), await placeOneOrder()]).toMatchObject([
    { id: 1, invoiceNumber: expect.stringMatching(/-00001$/) },
    { id: 2, invoiceNumber: expect.stringMatching(/-00002$/) },
  ])
})
