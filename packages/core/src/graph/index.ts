export { parentsFirst, type RowOrder } from './parents-first.ts'
export { type GraphShape, type InsertStep, planInserts } from './plan-inserts.ts'
export type { ParentsOf } from './references.ts'
export {
  splitBatch,
  type SplitOptions,
  statementLimits,
  type StatementSize,
} from './split-batch.ts'
