import { project } from '../../vitest.shared.ts'

export default project('prisma', { test: { globalSetup: 'test/support/generate.ts' } })
