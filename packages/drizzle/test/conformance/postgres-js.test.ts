import { runConformance } from '@hilokit/conformance'
import { drizzleHarness } from '../harness.ts'

runConformance(drizzleHarness('postgres.js'), ['postgres'])
