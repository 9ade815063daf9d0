import { runConformance } from '@hilokit/conformance'
import { drizzleHarness } from '../harness.ts'

runConformance(drizzleHarness('better-sqlite3'), ['sqlite'])
runConformance(drizzleHarness('libsql'), ['sqlite'])
