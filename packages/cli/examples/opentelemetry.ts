import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import type { HiLoEvents } from '@hilokit/core'
import type { Meter } from '@opentelemetry/api'

/** Records hilokit's events as metrics. Returns a function that stops it. */
export function recordHiLoMetrics(meter: Meter): () => void {
  const seconds = {
    unit: 's',
    advice: { explicitBucketBoundaries: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10] },
  }
  const reserved = meter.createCounter('hilokit.ids.reserved', { unit: '{id}' })
  const reservations = meter.createHistogram('hilokit.reservation.duration', seconds)
  const waits = meter.createHistogram('hilokit.wait.duration', seconds)
  const heals = meter.createCounter('hilokit.heals')
  const errors = meter.createCounter('hilokit.errors')
  const range = meter.createGauge('hilokit.range.used', { unit: '1' })

  const stops = [
    on('reservation', ({ name, count, durationMs }) => {
      reserved.add(count, { name })
      reservations.record(durationMs / 1000, { name })
    }),
    on('wait', ({ name, durationMs }) => waits.record(durationMs / 1000, { name })),
    on('heal', ({ name, reason }) => heals.add(1, { name, reason })),
    on('error', ({ name, error }) => errors.add(1, { name, 'error.type': error.code })),
    on('range', ({ name, used }) => range.record(used, { name })),
  ]
  return () => stops.forEach((stop) => stop())
}

function on<K extends keyof HiLoEvents>(kind: K, record: (event: HiLoEvents[K]) => void) {
  const listener = (event: unknown): void => record(event as HiLoEvents[K])
  subscribe(`hilokit:${kind}`, listener)
  return () => unsubscribe(`hilokit:${kind}`, listener)
}
