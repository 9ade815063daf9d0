import { runConformance } from '@hilokit/conformance'
import { harness } from './harness.ts'

runConformance(harness, ['postgres', 'mysql', 'mariadb', 'sqlite'])
