import type { Database } from '../app.ts'
import type { Both, Comparison } from '../compare.ts'

export const titles: Record<Database, string> = {
  postgres: 'PostgreSQL',
  mysql: 'MySQL',
  mariadb: 'MariaDB',
  sqlite: 'SQLite',
}

export function figure(value: number, maximumSignificantDigits = 3): string {
  const precision = value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits }
  return value.toLocaleString('en', precision)
}

export function change([baseline, hilokit]: Both, digits?: number): string {
  return `${figure(baseline, digits)} → ${figure(hilokit, digits)}`
}

export function ratio(value: number): string {
  return value.toFixed(value < 10 ? 2 : 1)
}

/** The median, and half the distance between the quartiles. */
export function ratioWithSpread({ result: timing }: Comparison): string {
  if (!timing) return 'stock fails'
  const [low, high] = timing.quartiles
  return `${ratio(timing.ratio)} ±${Math.round((50 * (high - low)) / timing.ratio)}%`
}
