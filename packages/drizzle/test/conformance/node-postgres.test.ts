import { runConformance } from '@hilokit/conformance'
import { drizzleHarness } from '../harness.ts'

runConformance(drizzleHarness('pg'), ['postgres'])
runConformance(drizzleHarness('pg client'), ['postgres'])
