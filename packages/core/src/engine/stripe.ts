/** The ids `start`, `start + step`, and so on: one site's share of the key space. */
export interface Stripe {
  readonly start: bigint
  readonly step: bigint
}

export const EVERY_ID: Stripe = { start: 1n, step: 1n }

export function firstAbove(floor: bigint, { start, step }: Stripe): bigint {
  return floor < start ? start : floor + step - ((floor - start) % step)
}

/** How many of the stripe's ids lie above `floor`, up to and including `max`. */
export function countBetween(floor: bigint, max: bigint, stripe: Stripe): bigint {
  const first = firstAbove(floor, stripe)
  return first > max ? 0n : (max - first) / stripe.step + 1n
}

export function inStripe(id: bigint, { start, step }: Stripe): boolean {
  return id >= start && (id - start) % step === 0n
}

export function sameStripe(a: Stripe | undefined, b: Stripe | undefined): boolean {
  return a?.start === b?.start && a?.step === b?.step
}
