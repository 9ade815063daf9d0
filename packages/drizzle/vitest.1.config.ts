import { project } from '../../vitest.shared.ts'

export default project('drizzle-1', {
  resolve: { alias: { 'drizzle-orm': 'drizzle-orm-1' } },
})
