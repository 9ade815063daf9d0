import { project } from '../../vitest.shared.ts'

export default project('drizzle', { test: { exclude: ['test/**/*.only-1.test.ts'] } })
