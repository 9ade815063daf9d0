import { sql } from 'drizzle-orm'
import { expect, it } from 'vitest'
import { getHiLo, hilo, hiloId } from '../src/index.ts'
import { anotherDb } from './clients.ts'
import { everyCell, failureOf, line, named, onEach, range } from './fixture.ts'

onEach(everyCell, (bench) => {
  const { items, kind, dialect, driver } = bench

  it('refuses an insert through a db that was not wrapped, before any SQL', async () => {
    await (await bench.open()).insert(items).values({ name: 'wrapped' })
    const db = await bench.stock()
    const error = await failureOf(() => db.insert(items).values({ name: 'a' }))
    expect(error).toMatchObject({ code: 'ADAPTER_SETUP', table: 'items' })
    expect(error.message).toContain('hilo(drizzle(...))')
    expect(bench.log).toEqual([])
  })

  it('sends one statement per insert, and the same SQL as stock for an unmarked table', async () => {
    const stock = await bench.stock()
    await stock.insert(bench.stockItems).values({ name: 'stock' })
    const [expected] = bench.log
    const db = await bench.warm()
    const [{ reservations }] = await getHiLo(db).status()

    await db.insert(bench.stockItems).values({ name: 'unmarked' })
    await db.insert(items).values({ name: 'single' })
    await db.insert(items).values(named(20))

    expect(bench.log).toEqual([expected, expect.any(String), expect.any(String)])
    expect(await getHiLo(db).status()).toMatchObject([{ reservations }])
  })

  it('gives a prepared statement fresh ids on each run, from a cold start', async () => {
    const db = await bench.open({ blockSize: 3 })
    const rows = [
      { name: sql.placeholder('a'), note: sql`'? $1'` },
      { name: sql.placeholder('b'), note: 'constant' },
    ]
    const prepared = bench.withIds(db.insert(items).values(rows)).prepare('two_items')
    const reported = []
    for (const run of range(1, 4)) {
      const [a, b] = await prepared.execute({ a: `a${run}`, b: `b${run}` })
      reported.push(
        { ...a, name: `a${run}`, note: '? $1' },
        { ...b, name: `b${run}`, note: 'constant' },
      )
    }
    expect(await bench.rows('items', 'id, name, note')).toEqual(reported)
    expect(await bench.ids()).toEqual(range(1, 8))
    if (dialect !== 'mysql') expect(new Set(bench.log.slice(1)).size).toBe(1)
  })

  it('keeps apart the ids of concurrent runs of one prepared statement', async () => {
    const db = await bench.warm()
    const insert = db.insert(items).values({ name: sql.placeholder('name') })
    const prepared = bench.withIds(insert).prepare('one_item')
    const run = async (row) => ({ ...row, ...(await prepared.execute(row))[0] })
    const reported = await Promise.all(named(2).map(run))
    expect(await bench.rows()).toEqual(reported.toSorted((a, b) => a.id - b.id))
  })

  if (dialect !== 'mysql')
    it('never lets a clause on the key update or skip a row unless an id was given', async () => {
      const db = await bench.warm()
      const { id, name } = items
      const set = { note: 'overwritten' }
      await bench.query('CREATE UNIQUE INDEX pair ON items (name, id)')
      // This makes hilokit trust the generator for a moment, which is when a row could be hit.
      await db.insert(items).values({ name: 'any' }).onConflictDoNothing()
      for (const clause of [
        (insert) => insert.onConflictDoUpdate({ target: id, set }),
        (insert) => insert.onConflictDoNothing({ target: id }),
        // SQLite matches no target that has a rowid among other columns.
        (insert) =>
          insert.onConflictDoNothing({ target: dialect === 'sqlite' ? [id] : [name, id] }),
      ]) {
        const next = (await getHiLo(db).key(items).next()) + 1
        await bench.query(`INSERT INTO items (id, name) VALUES (${next}, 'by hand')`)
        await failureOf(() => clause(db.insert(items).values({ name: 'by hand' })))
        await clause(db.insert(items).values({ id: next, name: 'by hand' }))
        expect(await bench.query(`DELETE FROM items WHERE name = 'by hand' RETURNING id`)).toEqual([
          { id: next },
        ])
      }
    })

  it("steps past an explicit id that comes through a prepared statement's placeholder", async () => {
    const db = await bench.warm()
    await db
      .insert(items)
      .values({ id: sql.placeholder('id') })
      .prepare('explicit')
      .execute({ id: 3 })
    await db.insert(items).values(named(2))
    expect(await bench.ids()).toEqual([3, 4, 5])
  })

  it('fills a key that is given as the keyword that asks for one', async () => {
    const asks = {
      postgres: [sql`default`],
      mysql: [sql`DEFAULT`, sql`null`],
      sqlite: [sql`null`],
    }[dialect]
    await (await bench.warm()).insert(items).values(asks.map((id) => ({ id })))
    expect(await bench.ids()).toEqual(range(2, asks.length + 1))
  })

  it('gives a builder that is awaited twice two ids', async () => {
    const insert = (await bench.warm()).insert(items).values({})
    await insert
    await insert
    expect(await bench.ids()).toEqual([2, 3])
  })

  it('fills an insert that is run as raw SQL', async () => {
    const db = await bench.warm()
    await db[dialect === 'sqlite' ? 'run' : 'execute'](db.insert(items).values({ name: 'a' }))
    expect(await bench.ids()).toEqual([2])
  })

  it('leaves insert … select to the database, and toSQL() output too', async () => {
    const db = await bench.warm()
    const { sql: text, params } = db
      .insert(items)
      .values({ name: sql`'text'` })
      .toSQL()
    expect(params).toEqual([])
    await bench.query(text)
    const id = dialect === 'postgres' ? `nextval('items_id_seq')` : 'null'
    await db.insert(items).select(sql.raw(`select ${id}, 'selected', null`))
    await db.insert(items).values({ name: 'filled' })
    expect((await bench.rows()).map(({ name }) => name)).toEqual(['filled', 'text', 'selected'])
  })

  if (line === '1.0')
    it('fills a key that the list of columns leaves out', async () => {
      const db = await bench.warm()
      await db.insert(items, 'name').values([{ name: 'a' }, { name: 'b', id: 77 }])
      expect(await bench.ids()).toEqual([2, 3])
    })

  it('finds the column under a table creator and a casing', async () => {
    await bench.query(`CREATE TABLE app_order_lines (line_id ${kind.keySql})`)
    const lines = kind.creator((name) => `app_${name}`, 'snake_case')('order_lines', {
      lineId: kind.key().$defaultFn(hiloId),
    })
    const options = { tables: { order_lines: { blockSize: 50 } } }
    const db = await bench.open(options, line === '0.45' ? { casing: 'snake_case' } : {}, [lines])
    await db.insert(lines).values([{}, {}])
    expect(await getHiLo(db).key(lines).next()).toBe(3)
    expect(await getHiLo(db).status()).toMatchObject([{ reservations: 1 }])
  })

  it('fills a second marked column from a counter of its own', async () => {
    await bench.create('tickets', 'serial_no int NOT NULL UNIQUE')
    await bench.query('INSERT INTO tickets (serial_no) VALUES (500)')
    await bench.createCounters()
    const tickets = kind.table('tickets', {
      number: kind.int('serial_no').$defaultFn(hiloId),
      id: kind.key().$defaultFn(hiloId),
    })
    const db = await bench.open({}, {}, [tickets])
    const reported = await bench.withIds(
      db.insert(tickets).values([{}, { number: 7 }, {}]),
      tickets,
    )
    expect(reported).toEqual([{ id: 2 }, { id: 3 }, { id: 4 }])
    expect((await bench.rows('tickets', 'serial_no')).map((row) => row.serial_no)).toEqual([
      500, 501, 7, 502,
    ])
  })

  it('shares one block among the dbs of one client', async () => {
    const db = await bench.warm()
    const again = await anotherDb(db)
    hilo(again, { adopt: dialect === 'mysql', blockSize: 100 })
    expect(getHiLo(again).key(items).tryNext()).toBe(2)
  })

  if (!bench.synchronous)
    it('keeps a cold insert ahead of the statements that follow it', async () => {
      const db = await bench.open()
      await db.transaction((tx) =>
        Promise.all([
          tx.insert(items).values({ name: 'a' }).execute(),
          bench.raw(tx, `UPDATE items SET name = 'b'`),
        ]),
      )
      expect(await bench.rows()).toEqual([{ id: 1, name: 'b' }])
    })

  if (!bench.synchronous)
    it('rolls back a cold insert that was still waiting for its id', async () => {
      const db = await bench.open()
      let insert
      const failure = await failureOf(() =>
        db.transaction(async (tx) => {
          insert = tx
            .insert(items)
            .values({ name: 'a' })
            .execute()
            .catch(() => {})
          throw new Error('stop')
        }),
      )
      await insert
      expect(failure.message).toBe('stop')
      expect(await bench.rows()).toEqual([])
    })

  // The slow builder of 0.45 makes these costly, and the drivers of one dialect share their path.
  const typical = ['pg', 'mysql2', 'better-sqlite3'].includes(driver)

  if (typical)
    it('inserts as many rows as fit with autoincrement, from a cold start', async () => {
      const count = dialect === 'sqlite' ? 32_000 : 50_000
      const narrow = kind.table('items', { id: kind.key().$defaultFn(hiloId), note: kind.text() })
      const db = await bench.open()
      const rows = Array.from({ length: count }, () => ({ note: 'n' }))
      const ids = await bench
        .withIds(db.insert(narrow).values(rows), narrow)
        .prepare('large')
        .execute()
      expect(ids.map(({ id }) => id)).toEqual(range(1, count))
      expect(await bench.query('SELECT count(*) AS n, max(id) AS top FROM items')).toEqual([
        { n: count, top: count },
      ])
    })

  if (typical)
    it('serves 1,000 concurrent inserts on a cold start', async () => {
      const db = await bench.open()
      const insert = async (row) => ({
        ...row,
        ...(await bench.withIds(db.insert(items).values(row)))[0],
      })
      const reported = await Promise.all(named(1000).map(insert))
      expect(await bench.rows()).toEqual(reported.toSorted((a, b) => a.id - b.id))
    })
})
