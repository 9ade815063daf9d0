// The adapter writes the INSERT for plain rows itself, unless the application has its own driver.

import { defineEntity, p, raw, Type } from '@mikro-orm/core'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { describeApps, everywhere } from './apps.ts'
import { drivers } from './orm.ts'

class Marked extends Type {
  convertToDatabaseValue = (value) => value && `<${value}>`
  convertToJSValue = (value) => value?.slice(1, -1)
  getColumnType = () => 'varchar(40)'
}

class Lowered extends Marked {
  convertToDatabaseValueSQL = (key) => `lower(${key})`
}

const Owner = defineEntity({ name: 'Owner', properties: { id: p.integer().primary() } })
const Thing = defineEntity({
  name: 'Thing',
  properties: {
    id: p.bigint('string').primary(),
    text: p.string().fieldName('the text').nullable(),
    size: p.integer().default(7),
    at: p.datetime().nullable(),
    data: p.json().nullable(),
    marked: p.type(Marked).nullable(),
    lowered: p.type(Lowered).nullable(),
    owner: () => p.manyToOne(Owner).nullable(),
  },
})

const cells = {
  text: ["it's ?", '', null, undefined, raw("'raw'")],
  size: [0, -1, null],
  at: [new Date(1e12), null],
  data: [{ a: [1] }, 'text', null],
  marked: ['m', null],
  lowered: ['L'],
  owner: [1, null],
}
const rowOf = (names) =>
  fc.record(Object.fromEntries(names.map((name) => [name, fc.constantFrom(...cells[name])])), {
    noNullPrototype: true,
  })
const alike = fc
  .shuffledSubarray(Object.keys(cells), { maxLength: 4 })
  .chain((names) => fc.array(rowOf(names), { minLength: 1, maxLength: 3 }))
const batches = await fc.sample(
  fc.array(alike, { minLength: 1, maxLength: 2 }).map((each) => each.flat()),
  { seed: 3, numRuns: 80 },
)

describeApps(everywhere, ({ name, open }) => {
  it('sends, reports and stores what the driver does', async () => {
    const Shipped = await drivers[name]()
    let seen = 0
    class Watching extends Shipped {
      nativeInsertMany(...values) {
        seen++
        return super.nativeInsertMany(...values)
      }
    }

    async function insertAll(driver) {
      const sent = []
      const onQuery = (sql, values) => (sql.startsWith('insert') && sent.push([sql, values]), sql)
      const { orm, rows } = await open([Owner, Thing], { blockSize: 1000 }, { driver, onQuery })
      await orm.em.fork().insertMany(Owner, [{}])
      const reported = []
      for (const batch of batches) {
        const em = orm.em.fork()
        const copies = () => batch.map((row) => ({ ...row }))
        reported.push(await em.insertMany(Thing, copies()))
        const things = copies().map((row) => em.create(Thing, { ...row, size: row.size ?? 3 }))
        await em.flush()
        reported.push(things.map(({ id }) => id))
      }
      const stored = await rows('thing')
      await orm.close()
      return { sent, reported, stored }
    }

    const expected = await insertAll(Watching)
    expect(seen).toBe(expected.sent.length)
    expect(await insertAll(Shipped)).toEqual(expected)
  })
})
