import * as fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { defineSeries } from '../src/series/define-series.ts'
import { slotOf } from '../src/series/slot.ts'

const seeded = { seed: 20270101, numRuns: 200 }
const define = (format, options) => defineSeries({ name: 'invoice', format, ...options })
const dayIn = (timeZone, date) => slotOf(define('{YYYYMMDD}{#}', { timeZone }), { date }).period
const error = (code, text) =>
  expect.objectContaining({ code, message: expect.stringContaining(text) })
const awkwardText = fc
  .array(fc.constantFrom(...'{}#0 -沪〔ß😀\'"\\%\n', '{YYYY}', '{###}', '$&', '$1', 'e\u0301'))
  .map((pieces) => pieces.join(''))

describe('formats', () => {
  test.each([
    ['INV-{YYYY}-{#####}', '2027', 'INV-2027-00042'],
    ['沪财〔{YYYY}〕{###}号', '2027', '沪财〔2027〕042号'],
    ['{#}', '', '42'],
    ['{###}/{MM}/{YY}', '2027-03', '042/03/27'],
    ['{yyyyMMdd}{ ### }', '2027-03-09', '20270309042'],
    ['{Scope}#{YYYY-MM}.{##}', '2027-03', 'A#2027-03.42'],
    ['{{{###}}}', '', '{042}'],
  ])('%s counts per %j and gives %s', (format, period, text) => {
    const slot = slotOf(define(format), { scope: 'A', date: '2027-03-09' })
    expect([slot.period, slot.render(42)]).toEqual([period, text])
  })

  test('a counter grows past its width and is never rounded', () => {
    expect(slotOf(define('{##}')).render(2n ** 63n - 1n)).toBe('9223372036854775807')
  })

  test.each([
    ['INV-{YYYY}-###', '0 counters'],
    ['{#}-{#}', '2 counters'],
    ['{MM}-{#}', '{MM} but no {YYYY}'],
    ['{YYYY}{DD}-{#}', '{DD} but no {MM}'],
    ['{YYYY}{M}{#}', "'{M}'"],
    ['{YYYY}{MMMM}{#}', "'{MMMM}'"],
    ['{0000}', '{###} for the counter'],
    ['{}{#}', "'{}'"],
    ['{YYYY-{#}', "'{'"],
    ['｛YYYY｝{#}', 'full-width'],
    [undefined, 'not text'],
  ])('%s is refused', (format, reason) => {
    expect(() => define(format)).toThrow(error('INVALID_FORMAT', reason))
  })

  test('literal text and scopes come out exactly as they went in', () => {
    const property = fc.property(awkwardText, awkwardText, (text, scope) => {
      const escaped = text.replaceAll(/[{}]/g, '$&$&')
      const slot = slotOf(define(`${escaped}{##}{scope}${escaped}`), { scope })
      expect([slot.scope, slot.render(7)]).toEqual([scope, `${text}07${scope}${text}`])
    })
    fc.assert(property, seeded)
  })

  test('no accepted format gives one text twice within a scope', () => {
    const tokens = ['{YYYY}', '{YY}', '{MM}', '{DD}', '{scope}', '1', '0']
    const formats = fc
      .tuple(fc.shuffledSubarray(tokens), fc.nat(7), fc.constantFrom('{#}', '{##}'))
      .map(([parts, at, counter]) => parts.toSpliced(at, 0, counter).join(''))
    const dates = ['2001', '2011', '2111'].flatMap((year) =>
      ['01-01', '01-11', '11-01', '11-11'].map((day) => `${year}-${day}`),
    )
    function unlessRefused(attempt) {
      try {
        return [attempt()]
      } catch (refusal) {
        expect(refusal.message).toMatch(/same number again|would repeat/)
        return []
      }
    }
    const property = fc.property(formats, (format) => {
      const slots = unlessRefused(() => define(format)).flatMap((series) =>
        dates.flatMap((date) => unlessRefused(() => slotOf(series, { date, scope: 1 }))),
      )
      fc.pre(slots.length > 0)
      const counters = new Map(slots.map((slot) => [slot.period, slot]))
      const texts = [...counters.values()].flatMap((slot) => [1, 10, 11, 101, 111].map(slot.render))
      expect(new Set(texts).size).toBe(texts.length)
    })
    fc.assert(property, seeded)
  })
})

describe('dates', () => {
  test.each([
    [undefined, '2026-12-31T23:59:59.999Z', '2026-12-31'],
    ['Asia/Bangkok', '2026-12-31T17:30:00Z', '2027-01-01'],
    [' asia/shanghai ', '2026-12-31 16:00:00+00', '2027-01-01'],
    ['UTC+8', '2026-12-31T16:00:00Z', '2027-01-01'],
    ['+05:30', '2026-12-31T18:29:59Z', '2026-12-31'],
    ['GMT-3', '2027-01-01T10:00+0800', '2026-12-31'],
    ['America/New_York', '2027-07-01T04:00:00Z', '2027-07-01'],
    ['America/New_York', '2027-01-01T04:00:00Z', '2026-12-31'],
    ['America/New_York', '2027-01-01', '2027-01-01'],
    ['Asia/Tokyo', '2026-12-31 23:30', '2026-12-31'],
  ])('in %s, %s is on %s', (timeZone, date, day) => {
    expect(dayIn(timeZone, date)).toBe(day)
  })

  test('the period and the text turn together at local midnight, and back for a backdated one', () => {
    const series = define('{YYYY}-{#}', { timeZone: 'Asia/Bangkok' })
    const midnight = Date.parse('2026-12-31T17:00:00Z')
    const slots = [-1, 0, -1].map((ms) => slotOf(series, { date: new Date(midnight + ms) }))
    expect(slots.map((slot) => `${slot.period} ${slot.render(1)}`)).toEqual([
      '2026 2026-1',
      '2027 2027-1',
      '2026 2026-1',
    ])
  })

  test('the date is now unless given', ({ onTestFinished }) => {
    vi.setSystemTime('2031-05-06T12:00:00Z')
    onTestFinished(() => void vi.useRealTimers())
    expect(dayIn('UTC')).toBe('2031-05-06')
  })

  test.each([
    new Date(NaN),
    new Date(8.64e15),
    new Date('-002026-06-01T00:00:00Z'),
    '2027-02-30',
    '2027-01-01T25:00',
    '0027-01-01',
    '01/02/2027',
    '',
    20270101,
  ])('%s is refused as a date', (date) => {
    expect(() => dayIn('Asia/Tokyo', date)).toThrow(error('INVALID_ARGUMENT', 'a valid Date'))
  })

  test('a two-digit year is refused outside the one century that it names', () => {
    expect(() => slotOf(define('{YY}{#}'), { date: '1999-12-31' })).toThrow('numbers of 2099')
  })
})

describe('scopes', () => {
  test('a number, a bigint and their text are one scope', () => {
    const slots = [0, -0, 0n, '0'].map((scope) => slotOf(define('{scope}-{#}'), { scope }))
    expect(slots.map((slot) => slot.scope)).toEqual(['0', '0', '0', '0'])
  })

  test.each([NaN, 1.5, 2 ** 53, {}, true, '\ud83d'])('%j is refused as a scope', (scope) => {
    expect(() => slotOf(define('{#}'), { scope })).toThrow(error('INVALID_ARGUMENT', 'a scope'))
  })

  test.each(['tenant', 7, new Date(0), null])('a bare %j is refused, not ignored', (options) => {
    expect(() => slotOf(define('{#}'), options)).toThrow('{ scope: tenantId, date }')
  })

  test.each([undefined, null])('a format with {scope} refuses %s', (scope) => {
    expect(() => slotOf(define('{scope}{#}'), { scope })).toThrow('no scope was given')
  })
})

describe('defineSeries', () => {
  test.each([
    [{ name: '' }, 'needs a name'],
    [{ timezone: 'Asia/Tokyo' }, "unknown option, 'timezone'"],
    ...['Asia/Beijing', 'CST', 'bst', '', '+25', 8].map((timeZone) => [{ timeZone }, 'IANA']),
    ...[0, 1.5, '1', 2n ** 53n].map((start) => [{ start }, "can't start"]),
  ])('refuses %o', (options, reason) => {
    expect(() => define('{#}', options)).toThrow(error('INVALID_ARGUMENT', reason))
  })

  test('gives a frozen series that a second copy of the package accepts', async () => {
    const series = define('{YY}-{#}', { start: 100n })
    expect(series).toMatchObject({ timeZone: 'UTC', start: 100, restarts: 'yearly' })
    expect(Object.isFrozen(series)).toBe(true)
    vi.resetModules()
    const copy = await import('../src/series/slot.ts')
    expect(copy.slotOf(series, { date: '2027-01-01' }).render(100)).toBe('27-100')
    expect(() => slotOf({ ...series })).toThrow('is not a series')
  })
})
