import { runConformance } from '@hilokit/conformance'
import { drizzleHarness } from '../harness.ts'

runConformance(drizzleHarness('mysql2'), ['mysql', 'mariadb'])
