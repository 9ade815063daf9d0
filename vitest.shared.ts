import { defineProject, mergeConfig, type UserWorkspaceConfig } from 'vitest/config'

/** Tests run against the packages' sources, so nothing has to be built first. */
const conditions = ['@hilokit/source', 'node']

export function project(name: string, extra: UserWorkspaceConfig = {}): UserWorkspaceConfig {
  const shared = defineProject({
    ssr: { resolve: { conditions } },
    test: { name, include: ['test/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 },
  })
  return mergeConfig(shared, extra)
}
