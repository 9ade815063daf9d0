import { spawnSync } from 'node:child_process'
import { describe, expect, it } from 'vitest'
import { checkout, tarball } from './project.ts'

function expectClean(tool, ...args) {
  const { status, stdout, stderr } = spawnSync(tool, args, { cwd: checkout, encoding: 'utf8' })
  expect(status, stdout + stderr).toBe(0)
}

describe.each(['core', 'cli', 'typeorm', 'prisma', 'drizzle', 'mikro-orm'])('%s', (name) => {
  it('is clean under publint', () => expectClean('publint', '--strict', tarball(name)))

  // The CLI has nothing to import.
  if (name !== 'cli')
    it('has the right types under every module resolution', () =>
      expectClean('attw', '--no-definitely-typed', tarball(name)))
})
