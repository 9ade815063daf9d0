import { runConformance } from '../src/index.ts'
import { plainHarness } from './harness.ts'

runConformance(plainHarness('pg'), ['postgres'])
runConformance(plainHarness('mysql2'), ['mysql', 'mariadb'])
runConformance(plainHarness('better-sqlite3'), ['sqlite'])
runConformance(plainHarness('node:sqlite'), ['sqlite'])
