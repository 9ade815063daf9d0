import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    projects: ['packages/*/vitest*.config.ts'],
    // The default leaves one core free, which on a two-core machine is half.
    maxWorkers: '100%',
    globalSetup: 'packages/conformance/src/databases/global-setup.ts',
  },
})
