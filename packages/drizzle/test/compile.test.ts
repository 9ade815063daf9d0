// On Drizzle 0.45 the adapter turns an insert into text by itself.

import { aliasedTable, eq, sql } from 'drizzle-orm'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { hiloId } from '../src/index.ts'
import { dialectCells, onEach } from './fixture.ts'

onEach(dialectCells, (bench) => {
  const { kind, dialect, stockItems } = bench

  it('compiles an insert to the text and parameters that Drizzle does', async () => {
    const lowered = kind.customType({
      dataType: () => 'text',
      toDriver: (value) => sql`lower(${value})`,
    })
    const define = (id) =>
      kind.table('odd "`name', {
        id,
        plain: kind.text(),
        document: kind.json(),
        lowered: lowered(),
        fallback: kind.text().default('fallback'),
        made: kind.int().$defaultFn(() => 7),
        touched: kind.int().$onUpdate(() => sql`${8} + 1`),
      })
    const [db, stock] = [await bench.open(), await bench.stock()]
    const [marked, unmarked] = [define(kind.key().$defaultFn(hiloId)), define(kind.key())]

    const tenants = kind.table('tenants', { id: kind.key() })
    const cell = fc.constantFrom(
      undefined,
      null,
      '',
      "it's ? $1",
      0,
      12n,
      false,
      new Date(0),
      Buffer.from('bytes'),
      ['a', 'list'],
      { an: 'object' },
      sql.placeholder('later'),
      sql`concat(${'a'}, ${[1, 2]}, ${sql.identifier('odd"name')}, ${undefined})`,
      sql`upper(${'inlined'})`.inlineParams(),
      sql`'a${sql.raw(undefined)}b' ${sql.raw(null)}`,
      sql`(select 1 from ${tenants}, ${aliasedTable(tenants, 'other')})`,
      sql`(${stock.select({ name: stockItems.name }).from(stockItems).where(eq(stockItems.id, 3))})`,
    )
    const fields = Object.keys(unmarked).filter((field) => unmarked[field]?.table && field !== 'id')
    const row = fc.record({
      id: fc.constantFrom(undefined, 5),
      ...Object.fromEntries(fields.map((field) => [field, cell])),
    })

    function compiled(on, table, rows, update) {
      const insert = on.insert(table).values(rows)
      const set = { plain: update ?? null }
      if (dialect !== 'mysql') insert.onConflictDoUpdate({ target: table.made, set }).returning()
      else if (update) insert.onDuplicateKeyUpdate({ set })
      try {
        const { sql: text, params } = insert.toSQL()
        return [text.replaceAll(/\/\*hilo:\w+\*\//g, ''), params.map((each) => each?.value ?? each)]
      } catch (error) {
        return error.message
      }
    }

    let compilable = 0
    const property = fc.property(fc.array(row, { minLength: 1 }), cell, (rows, update) => {
      // Some applications switch tenants this way.
      tenants[Symbol.for('drizzle:Schema')] = `tenant ${compilable}`
      const expected = compiled(stock, unmarked, rows, update)
      if (Array.isArray(expected)) compilable++
      expect(compiled(db, marked, rows, update)).toEqual(expected)
    })
    fc.assert(property, { seed: 9, numRuns: 100 })
    expect(compilable).toBeGreaterThan(30)
  })
})
