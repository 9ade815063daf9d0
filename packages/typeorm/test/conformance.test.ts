import { runConformance } from '@hilokit/conformance'
import { typeormHarness } from './harness.ts'

runConformance(typeormHarness(process.env.TYPEORM_LINE ?? '1'), [
  'postgres',
  'mysql',
  'mariadb',
  'sqlite',
])
