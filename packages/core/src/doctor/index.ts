// What an operator's tool needs to look at a database without the application's options.

export { diagnose } from './diagnose.ts'
export { findingCodes, type Adoption, type FindingCode } from './findings.ts'
export {
  isBookkeeping,
  takeInventory,
  type CounterEntry,
  type Inventory,
  type ServedKey,
  type UnservedKey,
} from './inventory.ts'
export { Site } from './site.ts'
export type { Stripe } from '../engine/stripe.ts'
