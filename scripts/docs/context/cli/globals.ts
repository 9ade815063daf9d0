import type * as core from '@hilokit/core'

declare global {
  const ids: core.HiLo
  const invoice: core.Series
  const tenantId: string
  function beforeEach(hook: () => Promise<void>): void
  function emptyTheDatabase(): Promise<void>
}
