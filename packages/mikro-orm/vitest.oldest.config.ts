import { join } from 'node:path'
import { project } from '../../vitest.shared.ts'

const oldest = join(import.meta.dirname, 'test/oldest/harness.ts')

export default project('mikro-orm-oldest', {
  test: { exclude: ['test/conformance.test.ts', '**/node_modules/**'] },
  plugins: [
    {
      name: 'oldest-mikro-orm',
      enforce: 'pre',
      resolveId(id) {
        return id.startsWith('@mikro-orm/') ? this.resolve(id, oldest) : undefined
      },
    },
  ],
})
