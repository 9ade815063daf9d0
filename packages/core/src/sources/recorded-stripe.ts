import { sameStripe, type Stripe } from '../engine/stripe.ts'
import { stripeMismatch } from '../errors/keys.ts'

/**
 * Whether the database has the configured stripe on record. If it has none, adoption can record
 * it; if it has another, this throws unless the operator asked to replace it.
 */
export function isStripeRecorded(
  subject: string,
  recorded: Stripe | undefined,
  configured: Stripe | undefined,
  restripe = false,
): boolean {
  if (sameStripe(recorded, configured)) return true
  if (recorded && !restripe) throw stripeMismatch(subject, recorded, configured)
  return false
}

export function stripeRecorded(stripe: Stripe | undefined): string {
  return stripe
    ? `Ids follow the stripe that starts at ${stripe.start} with step ${stripe.step}; a process with another is refused.`
    : 'The stripe is removed; a process that still has it is refused.'
}

export const OTHER_WRITERS_LEAVE_STRIPE =
  "Ids that the database generates for other writers don't follow the stripe, and may clash with another site's."
