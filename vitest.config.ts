import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    projects: ['packages/*/vitest*.config.ts'],
    // A worker spends half its time waiting for a database. More than eight would crowd the servers.
    maxWorkers: Math.min(2 * availableParallelism(), 8),
    globalSetup: 'packages/conformance/src/databases/global-setup.ts',
  },
})
