export { parentsFirst } from './parents-first.ts'
export { type InsertStep, planInserts } from './plan-inserts.ts'
export { splitBatch, statementLimits, type StatementSize } from './split-batch.ts'
