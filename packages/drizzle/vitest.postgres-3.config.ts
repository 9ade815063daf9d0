import { project } from '../../vitest.shared.ts'

const shared = project('drizzle-postgres-3', { resolve: { alias: { postgres: 'postgres-3' } } })

export default {
  ...shared,
  test: { ...shared.test, include: ['test/conformance/postgres-js.test.ts'] },
}
