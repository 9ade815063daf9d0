import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'

it("keeps the generated client's types, and types the new methods", () => {
  const typescript = dirname(createRequire(import.meta.url).resolve('typescript/package.json'))
  const project = join(import.meta.dirname, 'types')
  const { stdout, status } = spawnSync(
    process.execPath,
    [join(typescript, 'bin/tsc'), '-p', project],
    { encoding: 'utf8' },
  )
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 })
})
