import { describeEach } from '@hilokit/conformance/databases/vitest'
import { defineSeries } from '@hilokit/core'
import { expect, it, onTestFinished } from 'vitest'
import { allFour, fenced, hilokit, servers, useDatabase } from './support.ts'

describeEach(allFour, (name) => {
  const tools = useDatabase(name)
  const { cli, json, sql, createTable, app, insertNatively } = tools

  it('status lists every integer key, counter and series', async () => {
    await createTable()
    await sql(
      'CREATE TABLE plain (id int PRIMARY KEY)',
      'CREATE TABLE tags (id char(2) PRIMARY KEY)',
    )
    await cli('adopt orders')
    await app({ blockSize: 7 }).counter('día/1').next()
    await sql(
      `INSERT INTO hilokit_counters (name, value) VALUES ('series/invoice/2027/a%1Bb', 9007199254740993)`,
    )

    const { keys, counters, series } = await json('status')
    expect(keys).toMatchObject([
      { table: 'orders', column: 'id', position: '3', state: 'ready' },
      { table: 'plain', source: 'counter table', position: '0' },
    ])
    expect(counters).toMatchObject([{ name: 'día/1' }])
    expect(series).toMatchObject([
      { name: 'invoice', period: '2027', position: '9007199254740993' },
    ])
    const { out } = await cli('status')
    expect(out).toMatch(/\.orders +\w[\w ]+ 3 {2}\[\.{10}\] +0% {2}ready/)
    expect(out).toMatch(/invoice +\w+ +9,007,199,254,740,993 {2}2027 +a\uFFFDb/)
  })

  it('status shows a series as the library stores it', async () => {
    const invoice = defineSeries({ name: 'invoice', format: '{YYYY}-{###}', timeZone: 'UTC' })
    await app().continueSeries(invoice, 41, { scope: 'a/b', date: '2027-03-01' })
    expect((await json('status')).series).toMatchObject([
      { name: 'invoice', period: '2027', scope: 'a/b', position: '41' },
    ])
  })

  it('status shows the counter of a table that is gone', async () => {
    await sql('CREATE TABLE plain (id int PRIMARY KEY)')
    await cli('adopt plain')
    await sql('DROP TABLE plain')
    expect((await json('status')).keys).toMatchObject([{ served: false, code: 'TABLE_NOT_FOUND' }])
    expect((await cli('adopt')).code).toBe(0)
  })

  it('adopt --dry-run changes nothing, and its SQL does what adopt does', async () => {
    await createTable()
    await sql('CREATE TABLE plain (id int PRIMARY KEY)', 'INSERT INTO plain VALUES (8)')
    await sql('INSERT INTO orders (id) VALUES (40)')
    const before = await json('status')
    const { out } = await cli('adopt orders plain --dry-run')
    expect(await json('status')).toEqual(before)
    await sql(...out.match(/(?<=^ {4}).*(?=;$)/gm))
    expect((await cli('adopt orders plain')).out).toContain('0 changed, 2 already in order')
    expect([await app().insert(), await app().key('plain').next()]).toEqual([41, 9])
  })

  it('adopt says that a new counter table is drift, once', async () => {
    await sql('CREATE TABLE a (id int PRIMARY KEY)', 'CREATE TABLE b (id int PRIMARY KEY)')
    expect((await cli('adopt a')).out).toContain('To Prisma and Drizzle it is drift')
    expect((await cli('adopt b')).out).not.toContain('drift')
  })

  it('adopt changes nothing if one name is wrong', async () => {
    await createTable()
    const before = await json('status')
    for (const args of ['orders odrers', '--all --exclude odrers']) {
      const result = await cli(`adopt ${args} --stripe 1/2`)
      expect(result).toMatchObject({ code: 2, err: expect.stringContaining('odrers') })
    }
    expect(await json('status')).toEqual(before)
  })

  it("adopt --all leaves out the ORMs' tables, exclusions, and keys with no generator", async () => {
    for (const table of ['orders', 'audit', 'migrations']) await createTable(table, 0)
    await sql('CREATE TABLE plain (id int PRIMARY KEY)')
    const { results } = await json('adopt --all --exclude audit')
    expect(results).toMatchObject([{ name: expect.stringMatching(/\.orders$/) }])
    expect((await cli('status')).out).not.toMatch(/migrations.*unadopted/)
  })

  it('adopt keeps the stripe on record, and replaces it only with --restripe', async () => {
    await createTable()
    await cli('adopt orders --stripe 2/10')
    await sql('INSERT INTO orders (id) VALUES (95)')
    expect((await cli('adopt')).code).toBe(0)
    expect(await app({ stripe: { start: 2, step: 10 } }).insert()).toBe(102)
    const refused = await cli('adopt orders --stripe 3/10')
    expect(refused).toMatchObject({ code: 1, out: expect.stringContaining('add --restripe') })
    const removed = await cli('adopt orders --stripe none --restripe')
    if (name === 'postgres') expect(removed.out).toContain('INCREMENT BY 1')
    else expect((await json('status')).keys[0].stripe).toBeUndefined()
  })

  it('works with another counter table, and with names as people type them', async () => {
    const table = tools.database.quote("Order's v1.2")
    await sql(`CREATE TABLE ${table} (id int PRIMARY KEY)`)
    await cli(['adopt', '"order\'s V1.2"', '--counter-table', 'ids'])
    await sql(`INSERT INTO ${table} VALUES (5)`)
    expect((await cli('doctor --counter-table ids')).out).toContain(
      `."Order'\\''s v1.2"' --counter-table ids`,
    )
    await tools.cure({ code: 'behind' }, '--counter-table ids')
    expect(await sql('SELECT value FROM ids')).toEqual([{ value: 5 }])
  })

  it('schema prints SQL that makes a working counter table', async () => {
    const { out } = await cli('schema')
    expect(out).toBe((await hilokit(['schema', name])).out)
    await sql(...out.trim().split(/;\n(?=DO)/))
    expect((await cli('adopt --counter tickets')).out).not.toContain('drift')
    expect(await app().counter('tickets').take(2)).toEqual([1, 2])
  })

  it('release --all hands everything back, and autoincrement carries on', async () => {
    await createTable()
    await cli('adopt --all')
    const ids = app()
    const last = await ids.insert()
    await ids.stop()
    expect((await cli('release --all')).code).toBe(0)
    expect(await insertNatively()).toBe(last + 1)
  })
})

describeEach(servers, (name) => {
  const tools = useDatabase(name)
  const { cli, sql, createTable, app } = tools

  it('adopt and doctor are right under live writes', async () => {
    await createTable()
    const writer = await tools.database.connect()
    onTestFinished(() => writer.close())
    let running = true
    const keepOn = async (insert) => {
      let count = 0
      for (; running; count++) await insert()
      return count
    }
    onTestFinished(() => void (running = false))
    const native = keepOn(() => writer.query(`INSERT INTO orders (note) VALUES ('native')`))
    const adoptions = await Promise.all([
      cli('adopt orders --gap 1000000'),
      cli('adopt orders --gap 1000000'),
    ])
    const ids = app({ blockSize: 1 })
    const ours = keepOn(() => ids.insert())
    const findings = [await tools.findings(), await tools.findings(), await tools.findings()]
    adoptions.push(await cli('adopt --advance --gap 1000000'))
    running = false
    const count = 3 + (await native) + (await ours)
    expect(adoptions.map(({ code }) => code)).toEqual([0, 0, 0])
    expect(findings.flat()).toEqual([])
    expect(await sql('SELECT count(*) AS count FROM orders')).toEqual([{ count }])
  })

  it('adopt gives up on a locked table, and goes on to the next', async () => {
    await createTable('a')
    await createTable('b')
    const holder = await tools.database.connect()
    onTestFinished(() => holder.close())
    await holder.query('BEGIN')
    await holder.query(`INSERT INTO a (note) VALUES ('open')`)
    const { code, out } = await cli('adopt a b --stripe 1/10 --timeout 1.2')
    expect(out).toMatch(/\[1\/2\] \w+\.a\n {2}Failed: .*raise --timeout\.\n\[2\/2\] \w+\.b\n/)
    expect(out).toContain('1 changed, 0 already in order, 1 failed')
    expect(code).toBe(1)
    await holder.query('COMMIT')
    expect((await cli('adopt a b --stripe 1/10')).out).toContain('1 changed, 1 already in order')
  })
})

describeEach(fenced, (name) => {
  const { cli, json, sql, createTable, createUser, insertNatively } = useDatabase(name)

  it('adopt sets no first fence unasked, and says what changes for other writers', async () => {
    await createTable('orders')
    await createTable('audit')
    expect(await cli('adopt')).toMatchObject({ code: 2, err: expect.stringContaining('--all') })
    expect((await cli('adopt orders --gap 1,000')).out).toContain(
      'Other writers get ids from 1004 up',
    )
    await sql('TRUNCATE orders')
    expect((await cli('adopt')).out).toMatch(/1 changed[^]*no fence.*\.audit\./)
    expect(await insertNatively('audit')).toBe(4)
  })

  it("adopt raises no AUTO_INCREMENT for a user who can't record the fence", async () => {
    await createTable()
    await cli('adopt --counter tickets')
    const { account, url } = await createUser()
    await sql(`GRANT ALL ON orders TO ${account}`, `GRANT SELECT ON hilokit_counters TO ${account}`)
    const refused = await cli('adopt orders', url)
    expect(refused).toMatchObject({ code: 1, out: expect.stringContaining('denied') })
    expect(await insertNatively()).toBe(4)
  })

  it('release --dry-run changes nothing, and a plain adopt leaves a released table alone', async () => {
    await createTable()
    await cli('adopt orders')
    expect((await cli('release orders --dry-run')).out).toContain('AUTO_INCREMENT = 4;')
    expect((await json('status')).keys).toMatchObject([{ state: 'ready' }])
    await cli('release orders')
    await cli('adopt')
    expect((await json('status')).keys).toMatchObject([{ state: 'released' }])
  })
})

describeEach(['postgres'], (name) => {
  const tools = useDatabase(name)

  it('status lists each key of a table that has two', async () => {
    await tools.sql('CREATE TABLE pairs (a serial, b serial, PRIMARY KEY (a, b))')
    expect((await tools.json('status')).keys).toMatchObject([
      { name: 'public.pairs:a', served: true },
      { name: 'public.pairs:b', served: true },
    ])
  })

  it("keeps to the URL's ?schema=", async () => {
    await tools.sql('CREATE SCHEMA "Shop"')
    await tools.createTable('public.orders', 1)
    await tools.createTable('"Shop".orders', 2)
    const url = `${tools.database.url}?schema=Shop&connection_limit=5&pgbouncer=true`
    expect((await tools.json('status')).keys).toHaveLength(2)
    for (const command of ['status', 'status orders'])
      expect((await tools.json(command, url)).keys).toMatchObject([
        { schema: 'Shop', position: '2' },
      ])
    expect((await tools.cli('schema', url)).out).toContain('"Shop"."hilokit_counters"')
    await tools.cli('adopt --counter tickets', url)
    expect((await tools.json('status')).counters).toMatchObject([{ schema: 'Shop' }])
  })
})
