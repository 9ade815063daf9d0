import {
  formatNotText,
  invalidSeriesName,
  invalidStart,
  notASeries,
  unknownSeriesOption,
  unknownTimeZone,
} from '../errors/series.ts'
import { type Calendar, calendarOf } from './calendar.ts'
import { type Format, parseFormat, type Restart } from './format.ts'

export interface SeriesOptions {
  /** Identifies the series' counters in the database, so another name starts afresh. */
  readonly name: string
  /**
   * Text with one counter, `{###}`, and any of `{YYYY}`, `{YY}`, `{MM}`, `{DD}` and `{scope}`. The
   * counter restarts with the smallest date part. `{{` and `}}` are literal braces.
   */
  readonly format: string
  /** An IANA name or a fixed offset such as `+08:00`. UTC unless given. */
  readonly timeZone?: string | undefined
  /** The first number of each period and scope. 1 unless given. */
  readonly start?: number | bigint | undefined
}

export interface Series {
  readonly name: string
  readonly format: string
  readonly timeZone: string
  readonly start: number
  readonly restarts: Restart
}

interface SeriesRules {
  readonly format: Format
  readonly calendar: Calendar
}

// The brand carries the rules, so a series from the ESM build works in the CJS one. It stays out of
// the public type, where each build's declarations would make it a different symbol.
const RULES = Symbol.for('hilokit.series')

/**
 * Describes a series of gapless document numbers. It touches no database.
 *
 * @throws `INVALID_FORMAT` for a format that has an unknown token or could repeat a number, and
 * `INVALID_ARGUMENT` for any other bad option.
 */
export function defineSeries(options: SeriesOptions): Series {
  const { name, format, timeZone = 'UTC', start = 1, ...others } = { ...options }
  if (typeof name !== 'string' || !name || name !== name.trim()) throw invalidSeriesName(name)
  // A misspelt `timezone` would otherwise date every number in UTC.
  const [unknown] = Object.keys(others)
  if (unknown !== undefined) throw unknownSeriesOption(name, unknown)

  if (typeof format !== 'string') throw formatNotText(name, format)
  const parsed = parseFormat(name, format)

  const zone = typeof timeZone === 'string' ? timeZone.trim() : ''
  const calendar = calendarOf(zone)
  if (!calendar) throw unknownTimeZone(name, timeZone)

  const first = typeof start === 'bigint' ? Number(start) : start
  if (!Number.isSafeInteger(first) || first < 1) throw invalidStart(name, start)

  const series: Series = { name, format, timeZone: zone, start: first, restarts: parsed.restarts }
  const rules: SeriesRules = { format: parsed, calendar }
  return Object.freeze(Object.defineProperty(series, RULES, { value: rules }))
}

export function isSeries(value: unknown): value is Series & { readonly [RULES]: SeriesRules } {
  return typeof value === 'object' && value !== null && RULES in value
}

export function rulesOf(series: Series): SeriesRules {
  if (!isSeries(series)) throw notASeries(series)
  return series[RULES]
}
