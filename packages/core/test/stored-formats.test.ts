// What version 0.1 stored. A later version must read it as it stands, so never update these texts.

import Sqlite from 'better-sqlite3'
import { expect, it } from 'vitest'
import { createHiLo, defineSeries, fromSqlite, parseGuid } from '../src/index.ts'

it("goes on from version 0.1's counter table", async () => {
  const db = new Sqlite(':memory:')
  db.exec(`
    CREATE TABLE hilokit_counters (name text NOT NULL PRIMARY KEY, value bigint NOT NULL,
      stamp bigint NOT NULL DEFAULT 0, fence bigint, closed integer NOT NULL DEFAULT 0, stripe text);
    CREATE TABLE "order lines" (id int PRIMARY KEY);
    INSERT INTO hilokit_counters VALUES
      ('key/order%20lines/id', 500, 7, NULL, 0, NULL),
      ('counter/tickets', 1021, 8, NULL, 0, '1001/10'),
      ('series/invoice/2027/%E6%B2%AA%2F1', 41, 9, NULL, 0, NULL)`)
  const ids = createHiLo(fromSqlite(db), {
    counters: { tickets: { stripe: { start: 1001, step: 10 } } },
  })
  const invoice = defineSeries({ name: 'invoice', format: '{YYYY}-{###}' })
  const options = { scope: '沪/1', date: '2027-03-04' }

  expect(await ids.key('order lines').next()).toBe(501)
  expect(await ids.counter('tickets').next()).toBe(1031)
  expect(db.transaction(() => ids.nextNumberSync(invoice, options))()).toBe('2027-042')
})

it("reads version 0.1's GUIDs", () => {
  const uuid = '01a2ce8b-d47b-7c3e-9a41-5f0b6d2e8c17'
  const time = new Date('2027-01-01T08:30:00.123Z')
  expect(parseGuid(`20270101083000123-${uuid}`)).toEqual({ source: undefined, time, uuid })
  expect(parseGuid(`A001-20270101083000123-${uuid}`)).toEqual({ source: 'A001', time, uuid })
})
