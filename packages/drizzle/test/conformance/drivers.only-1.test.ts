import { runConformance } from '@hilokit/conformance'
import { drizzleHarness } from '../harness.ts'

runConformance(drizzleHarness('node:sqlite'), ['sqlite'])
runConformance(drizzleHarness('drizzle postgres'), ['postgres'])
