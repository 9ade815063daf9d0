import { project } from '../../vitest.shared.ts'

export default project('typeorm-0.3', {
  resolve: { alias: { typeorm: 'typeorm-0.3' } },
  test: { env: { TYPEORM_LINE: '0.3' } },
})
