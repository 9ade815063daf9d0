import { copyFileSync, cpSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { emitContract } from '../offline-prisma.ts'
import { nodeAt, oldestNodes } from './nodes.ts'
import { Project, tarball } from './project.ts'

const ORDERS = 'order 1: none\norder 2: receipts/2.pdf\n'
const GRAPH = 'order 3 has lines 1 and 2\n'
const ONE_STATE = { ids: [1, 2, 3, 4], reservations: 1, errorKnownToBoth: true }

const examples = [
  { name: 'typeorm', prints: ORDERS, node: oldestNodes.default, extras: ['pg'] },
  { name: 'prisma', prints: ORDERS + GRAPH, node: oldestNodes.default, extras: [] },
  { name: 'drizzle', prints: ORDERS + GRAPH, node: oldestNodes.default, extras: ['pg'] },
  { name: 'mikro-orm', prints: ORDERS, node: oldestNodes.mikroOrm, extras: [] },
]

describe.concurrent.each(examples)('$name', ({ name, prints, node, extras }) => {
  let project: Project
  let output: string

  beforeAll(async () => {
    project = Project.fromExample(name)
    await project.run('npm', 'install', ...extras)
    output = await project.run('npm', 'start')
  })
  afterAll(() => project.remove())

  it('runs its quick start', () => {
    expect(output).toContain(prints)
  })

  it(`keeps one state for its ESM and CJS builds, on Node ${node}`, async () => {
    expect(await project.runBothBuilds(name, nodeAt(node))).toEqual([ONE_STATE, ONE_STATE])
  })

  if (name === 'drizzle')
    it('runs as one minified file, with only the database beside it', async ({
      onTestFinished,
    }) => {
      await project.run('npm', 'run', 'bundle')
      const bare = Project.empty()
      onTestFinished(() => bare.remove())
      const pglite = 'node_modules/@electric-sql/pglite'
      cpSync(join(project.folder, pglite), join(bare.folder, pglite), { recursive: true })
      copyFileSync(join(project.folder, 'dist/bundle.mjs'), join(bare.folder, 'bundle.mjs'))
      expect(await bare.run(process.execPath, 'bundle.mjs')).toBe(prints)
    })
})

it.concurrent('runs both builds on Prisma 8 alone', async ({ onTestFinished }) => {
  const project = Project.empty()
  onTestFinished(() => project.remove())
  await project.run(
    'npm',
    'install',
    tarball('core'),
    tarball('prisma'),
    '@prisma/orm-postgres@~8.0.1',
  )
  expect(project.has('node_modules/@prisma/client')).toBe(false)

  const { contractJson } = await emitContract()
  project.write('contract.json', contractJson)
  expect(await project.runBothBuilds('prisma-8', process.execPath)).toEqual([ONE_STATE, ONE_STATE])
})
