import { isDate } from 'node:util/types'

/** Gives the day, as `YYYY-MM-DD`, that an instant falls on in one time zone. */
export type Calendar = (time: number) => string

const OFFSET = /^(?:UTC|GMT)?\s*([+-])(0?\d|1[0-4])(?::?([0-5]\d))?$/i
// Intl takes these, but not as people mean them: to it CST is Chicago and BST is Dhaka.
const ABBREVIATION = /^(?!GMT)[A-Z]{2}T$/i
const ISO_DATE =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i
const STORABLE_DAY = /^[1-9]\d{3}-\d\d-\d\d$/

const utcDay: Calendar = (time) => new Date(time).toISOString().slice(0, 10)

/** The calendar of an IANA zone or a fixed offset; undefined for anything else. */
export function calendarOf(timeZone: string): Calendar | undefined {
  const calendar = fixedCalendar(timeZone) ?? namedCalendar(timeZone)
  return calendar && rememberingLastSecond(calendar)
}

/** Intl knows no `UTC+8`, and no `+08:00` before Node 22. */
function fixedCalendar(timeZone: string): Calendar | undefined {
  if (timeZone === 'UTC') return utcDay
  const [, sign, hours, minutes = 0] = OFFSET.exec(timeZone) ?? []
  if (!sign) return undefined
  const offset = (sign === '-' ? -60_000 : 60_000) * (Number(hours) * 60 + Number(minutes))
  return (time) => utcDay(time + offset)
}

function namedCalendar(timeZone: string): Calendar | undefined {
  if (ABBREVIATION.test(timeZone)) return undefined
  let formatter: Intl.DateTimeFormat
  try {
    const fields = { year: 'numeric', month: '2-digit', day: '2-digit' } as const
    formatter = new Intl.DateTimeFormat('en-US', { timeZone, ...fields })
  } catch {
    return undefined
  }
  // By parts, because a locale's order and separators change between ICU versions.
  return (time) => {
    const parts = formatter.formatToParts(time)
    return ['year', 'month', 'day']
      .map((type) => parts.find((part) => part.type === type)?.value)
      .join('-')
  }
}

/** Every zone's offset is whole seconds, so a day never changes within one. */
function rememberingLastSecond(calendar: Calendar): Calendar {
  let last = { second: NaN, day: '' }
  return (time) => {
    const second = Math.floor(time / 1000)
    if (second !== last.second) last = { second, day: calendar(time) }
    return last.day
  }
}

/** The day of a caller's date, or undefined if it is no date in the years 1000 to 9999. */
export function dayOf(date: unknown, calendar: Calendar): string | undefined {
  let day: string | undefined
  if (typeof date === 'string') day = dayOfText(date.trim(), calendar)
  else if (isDate(date)) day = dayOfInstant(date.getTime(), calendar)
  return day !== undefined && STORABLE_DAY.test(day) ? day : undefined
}

// Intl gives the year 2027 BC as 2027, and throws on NaN.
const EARLIEST = Date.UTC(999, 0)
const LATEST = Date.UTC(10_001, 0)

function dayOfInstant(time: number, calendar: Calendar): string | undefined {
  return time > EARLIEST && time < LATEST ? calendar(time) : undefined
}

/** Text with no offset is already the local day. `new Date` would shift it west of Greenwich. */
function dayOfText(text: string, calendar: Calendar): string | undefined {
  const [, day, clock = '00:00', offset] = ISO_DATE.exec(text) ?? []
  // Date rolls 30 February over into March.
  if (!day || !new Date(`${day}T${clock}Z`).toJSON()?.startsWith(day)) return undefined
  if (!offset) return day
  // PostgreSQL prints an offset as +08, which Date can't read.
  const fullOffset = offset.length === 3 ? `${offset}:00` : offset
  return dayOfInstant(Date.parse(`${day}T${clock}${fullOffset}`), calendar)
}
