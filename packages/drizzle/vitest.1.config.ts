import { project } from '../../vitest.shared.ts'

export default project('drizzle-1', {
  test: { isolate: false },
  resolve: { alias: { 'drizzle-orm': 'drizzle-orm-1' } },
})
