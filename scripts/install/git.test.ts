import { pathToFileURL } from 'node:url'
import { expect, it, onTestFinished } from 'vitest'
import { checkout, Project } from './project.ts'

it('installs the last commit from a git URL with pnpm', async () => {
  const project = Project.fromExample('typeorm')
  onTestFinished(() => project.remove())
  const repository = `git+${pathToFileURL(checkout)}`
  const packages = ['core', 'typeorm']

  await project.run(
    'npm',
    'pkg',
    'delete',
    ...packages.map((name) => `dependencies.@hilokit/${name}`),
  )
  project.write(
    'pnpm-workspace.yaml',
    `allowBuilds:
  '@hilokit/core@${repository}': true
  '@hilokit/typeorm@${repository}': true
  better-sqlite3: false
`,
  )
  await project.run('pnpm', 'add', ...packages.map((name) => `${repository}#path:packages/${name}`))
  expect(await project.run('pnpm', 'start')).toContain('order 2: receipts/2.pdf')
})
