// What an operator's tool needs to look at a database without the application's options.

export { diagnose, type ExpectedStripe } from './diagnose.ts'
export { findingCodes, type Adoption, type Finding, type FindingCode } from './findings.ts'
export {
  isBookkeeping,
  takeInventory,
  type CounterEntry,
  type Inventory,
  type Selection,
  type ServedKey,
  type UnservedKey,
} from './inventory.ts'
export { Site, type SiteOptions } from './site.ts'
export type { Stripe } from '../engine/stripe.ts'
