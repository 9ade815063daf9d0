import { runInNewContext } from 'node:vm'
import * as fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { parseGuid, timedGuid } from '../src/guid.ts'

const seeded = { seed: 20270101, numRuns: 200 }
const now = Date.parse('2027-01-01T08:30:00.123Z')
const uuid = 'f47ac10b-58cc-4372-a567-0e02b2c3d479'
const withCode = (code) => expect.objectContaining({ code })
const expectRising = (guids) => expect(guids).toEqual([...new Set(guids)].sort())

function restartAt(time) {
  delete globalThis[Symbol.for('hilokit.guid.generator')]
  vi.setSystemTime(time)
}

afterEach(() => void vi.useRealTimers())

describe('timedGuid', () => {
  test('is a UTC timestamp and a UUIDv7, after the source if there is one', () => {
    restartAt(now)
    expect(timedGuid()).toMatch(/^20270101083000123-.{8}-.{4}-7.{3}-[89ab].{3}-.{12}$/)
    expect(timedGuid({ source: 'A001' })).toMatch(/^A001-20270101083000123-[\da-f-]{36}$/)
  })

  test('rises within one millisecond without running ahead of the clock', () => {
    restartAt(now)
    const guids = Array.from({ length: 10_000 }, timedGuid)
    expectRising(guids)
    expect(parseGuid(guids.at(-1)).time.getTime()).toBe(now)
  })

  test('rises however the clock jumps, and shows the latest time seen', () => {
    const jump = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -1e12, max: 1e12 }))
    const property = fc.property(fc.array(jump, { minLength: 2 }), (jumps) => {
      restartAt(now)
      const guids = jumps.map((ms) => {
        vi.setSystemTime(now + ms)
        return timedGuid()
      })
      expectRising(guids)
      expect(parseGuid(guids.at(-1)).time.getTime()).toBe(now + Math.max(...jumps))
    })
    fc.assert(property, seeded)
  })

  test('rises across two copies of the package', async () => {
    vi.resetModules()
    const copy = await import('../src/guid.ts')
    expect(copy.timedGuid).not.toBe(timedGuid)
    restartAt(now)
    expectRising(Array.from({ length: 20 }, (_, n) => (n % 2 ? timedGuid : copy.timedGuid)()))
  })

  test("never takes an entity's source column for a site code", () => {
    class Lead {
      source = 'web'
    }
    expect(timedGuid(new Lead(), {})).toHaveLength(54)
    expect(timedGuid({ source: 'web' }, {})).toHaveLength(54)
    expect(() => timedGuid(new Lead())).toThrow('() => timedGuid()')
  })

  test('takes options from another realm', () => {
    expect(timedGuid(runInNewContext("({ source: 'A' })"))).toMatch(/^A-/)
  })

  test.each(['A001', ...['', 'A 1', 'A\n', 'x'.repeat(33), 7, null].map((source) => ({ source }))])(
    'refuses %j',
    (options) => expect(() => timedGuid(options)).toThrow(withCode('INVALID_ARGUMENT')),
  )
})

describe('parseGuid', () => {
  test('gives back any source, even one that looks like a timestamp', () => {
    const sources = fc
      .array(fc.constantFrom(...'-_.a0Z沪𠮷', 'सू', '20270101083000123'), { minLength: 1 })
      .map((pieces) => [...pieces.join('')].slice(0, 32).join(''))
    restartAt(now)
    const property = fc.property(sources, (source) => {
      const guid = timedGuid({ source })
      expect(parseGuid(guid)).toEqual({ source, time: new Date(now), uuid: guid.slice(-36) })
    })
    fc.assert(property, seeded)
  })

  test('reads a padded, upper-case value with any version of UUID', () => {
    expect(parseGuid(`20270101083000123-${uuid.toUpperCase()}   `)).toEqual({
      source: undefined,
      time: new Date(now),
      uuid,
    })
  })

  test.each([
    null,
    '',
    uuid,
    `-20270101083000123-${uuid}`,
    `120270101083000123-${uuid}`,
    `A 1-20270101083000123-${uuid}`,
    `20270101083000123-${uuid.slice(0, 18)}`,
    `20270230083000123-${uuid}`,
    `20271301083000123-${uuid}`,
    `20270101240000000-${uuid}`,
  ])('refuses %j', (text) => expect(() => parseGuid(text)).toThrow(withCode('INVALID_GUID')))
})
