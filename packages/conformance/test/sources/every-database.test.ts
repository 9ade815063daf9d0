import { restart } from '@hilokit/core/adapter'
import { expect, it } from 'vitest'
import { describeEach } from '../../src/databases/vitest.ts'
import { AUTO_KEY, useDatabase, withCode } from './fixture.ts'

describeEach(['postgres', 'mysql', 'mariadb', 'sqlite'], (name) => {
  const t = useDatabase(name)
  const createOrders = () => t.run(`CREATE TABLE orders (id ${AUTO_KEY[t.db.dialect]}, n int)`)

  it.each(['Order Lines', 'we"ird`na\'me', '订单', 'a.b', 'a?b$1', 'select'])(
    'serves a table and a column called %s',
    async (word) => {
      const { quote, dialect } = t.db
      await t.run(
        `CREATE TABLE ${quote(word)} (${quote(word)} ${AUTO_KEY[dialect]})`,
        `CREATE TABLE ${quote(`${word}2`)} (${quote(word)} bigint PRIMARY KEY)`,
        `INSERT INTO ${quote(word)} VALUES (7)`,
        `INSERT INTO ${quote(`${word}2`)} VALUES (17)`,
      )
      const { ids } = t.open({ adopt: true, counterTable: 'my "counters" $$' })
      expect(await ids.key(quote(word)).take(2)).toEqual([8, 9])
      expect(await ids.key(quote(`${word}2`), word).take(2)).toEqual([18, 19])
      expect(await ids.counter(word).next()).toBe(1)
    },
  )

  it('keeps one block for every spelling of a table', async () => {
    await createOrders()
    const { ids } = t.open({ adopt: true, blockSize: 100 })
    const schema =
      { postgres: 'public', sqlite: 'main' }[name] ?? (await t.value('SELECT DATABASE()'))
    const drawn = []
    for (const spelling of ['orders', 'ORDERS', '"orders"', `${schema}.orders`]) {
      drawn.push(await ids.key(spelling).next(), await ids.key(spelling, 'ID').next())
    }
    expect(drawn).toEqual([1, 2, 3, 4, 5, 6, 7, 8])
    expect(await ids.status()).toMatchObject([{ reservations: 1, held: 92, position: 100n }])
  })

  it('tells counters apart by letter case and trailing space', async () => {
    const { ids } = t.open()
    for (const counter of ['user', 'User', 'user ', 'usér'])
      expect(await ids.counter(counter).next()).toBe(1)
  })

  it('says what is wrong with a name, and works once it is right', async () => {
    await t.run(
      'CREATE TABLE tags (label varchar(20) PRIMARY KEY)',
      'CREATE TABLE links (a int, b int, PRIMARY KEY (a, b))',
    )
    const { ids } = t.open({ adopt: true })
    await expect(ids.key('orders').next()).rejects.toMatchObject({
      code: 'TABLE_NOT_FOUND',
      table: 'orders',
    })
    await expect(ids.key('tags').next()).rejects.toMatchObject(
      withCode('UNSUPPORTED_COLUMN', /not an integer/),
    )
    await expect(ids.key('tags', 'id').next()).rejects.toMatchObject(
      withCode('COLUMN_NOT_FOUND', /no column id/),
    )
    await expect(ids.key('links').next()).rejects.toMatchObject(
      withCode('COLUMN_NOT_FOUND', /single-column/),
    )
    await expect(t.db.query('SELECT * FROM hilokit_counters')).rejects.toThrow(/hilokit_counters/)
    await createOrders()
    expect(await ids.key('orders').next()).toBe(1)
    expect(await ids.key('links', 'b').next()).toBe(1)
  })

  it('leaves alone a column whose default computes its value', async () => {
    await t.run('CREATE TABLE odd (id bigint NOT NULL DEFAULT (abs(-5) + 1) PRIMARY KEY)')
    const { ids, allocator } = t.open()
    await expect(ids.key('odd').next()).rejects.toMatchObject(
      withCode('UNSUPPORTED_COLUMN', /default/),
    )
    expect(await allocator.key({ table: 'odd', optional: true }).fill({ count: 1 })).toBeUndefined()
  })

  it('counts to the end of a bigint column, and refuses to round', async () => {
    await t.run(
      'CREATE TABLE big (id bigint PRIMARY KEY)',
      `INSERT INTO big VALUES (${2n ** 53n - 2n})`,
    )
    const { ids } = t.open({ blockSize: 1 })
    expect(await ids.key('big').next()).toBe(2 ** 53 - 1)
    await expect(ids.key('big').next()).rejects.toMatchObject(
      withCode('ID_TOO_LARGE', /bigint: true/),
    )
    const max = 2n ** 63n - 1n
    await t.run(`INSERT INTO big VALUES (${max - 3n})`)
    const big = t.open({ blockSize: 100 }).ids.key('big', { bigint: true })
    await expect(big.take(4)).rejects.toMatchObject({ code: 'EXHAUSTED' })
    expect(await big.take(3)).toEqual([max - 2n, max - 1n, max])
    await expect(big.next()).rejects.toMatchObject({ code: 'EXHAUSTED' })
  })

  it('hands back the unused tail only if nobody has reserved since', async () => {
    const [a, b, c] = [1, 2, 3].map(() => t.open({ blockSize: 100 }).ids)
    expect(await a.counter('tickets').take(3)).toEqual([1, 2, 3])
    await a.stop()
    expect(await b.counter('tickets').next()).toBe(4)
    expect(await c.counter('tickets').next()).toBe(104)
    await b.stop()
    await expect(a.counter('tickets').next()).rejects.toMatchObject({ code: 'STOPPED' })
    await a.start()
    expect(await a.counter('tickets').next()).toBe(204)
  })

  it('stays above its own ids when the counter table is dropped under it', async () => {
    const tickets = t.open({ blockSize: 2 }).ids.counter('tickets')
    expect(await tickets.take(4)).toEqual([1, 2, 3, 4])
    await t.run('DROP TABLE hilokit_counters')
    expect(await tickets.next()).toBe(5)
  })

  it('never creates a counter table that the ORM must declare', async () => {
    const host = { howToDeclareCounterTable: ({ name: table }) => `Declare ${table}.` }
    const { ids } = t.open({}, { host })
    const error = withCode('COUNTER_TABLE_MISSING', /Declare hilokit_counters\.$/)
    await expect(ids.counter('tickets').next()).rejects.toMatchObject(error)
    await expect(ids.start()).rejects.toMatchObject(error)
  })

  it("keeps the ids that it fills clear of a statement's explicit ones", async () => {
    await createOrders()
    await t.open().ids.adopt({ tables: ['orders'] })
    const key = t.open({ blockSize: 10 }).allocator.key({ table: 'orders' })
    const filled = await key.fill({ count: 2, explicit: [1, '2', 3n] })
    expect(filled.filter((id) => id <= 3)).toEqual([])
    const [next] = await key.fill({ count: 1 })
    expect(await key.fill({ count: 0, explicit: [next + 1] })).toEqual([])
    expect(await key.fill({ count: 1 })).toEqual([next + 2])
  })

  it('never fills an id that was taken by hand into a statement with a conflict clause', async () => {
    await t.run('CREATE TABLE plain (id bigint PRIMARY KEY)')
    const key = t.open({ blockSize: 10 }).allocator.key({ table: 'plain' })
    expect(await key.fill({ count: 1 })).toEqual([1])
    await t.run('INSERT INTO plain VALUES (2)')
    expect(await key.fill({ count: 1, conflict: 'open' })).toEqual([11])
  })

  it('drops its block on a violation of the key, and not of another column', async () => {
    await t.run(
      `CREATE TABLE users (id ${AUTO_KEY[t.db.dialect]}, id2 int UNIQUE)`,
      'INSERT INTO users VALUES (1, 1)',
    )
    const key = t.open({ adopt: true, blockSize: 10 }).allocator.key({ table: 'users' })
    const [first] = await key.fill({ count: 1 })
    key.failed(await t.db.query(`INSERT INTO users VALUES (${first}, 1)`).catch((error) => error))
    expect(key.tryNext()).toBe(first + 1)
    key.failed(
      new Error('Failed query', {
        cause: await t.db.query('INSERT INTO users VALUES (1, 2)').catch((error) => error),
      }),
    )
    expect(key.tryNext()).toBeUndefined()
  })

  it('begins again at 1 after the ORM has recreated its tables', async () => {
    const create = [
      `CREATE TABLE orders (id ${AUTO_KEY[t.db.dialect]})`,
      'CREATE TABLE plain (id bigint PRIMARY KEY)',
    ]
    await t.run(...create)
    const { ids, allocator } = t.open({ adopt: true, blockSize: 10 })
    const draw = async () => [await ids.key('orders').next(), await ids.key('plain').next()]
    expect(await draw()).toEqual([1, 1])
    await t.run('DROP TABLE orders', 'DROP TABLE plain', ...create)
    await restart(allocator)
    expect(await draw()).toEqual([1, 1])
  })

  it('serves back-to-back transactions from shared blocks', async () => {
    await createOrders()
    const { ids, allocator, transaction } = t.open({ adopt: true })
    await ids.start({ tables: ['orders'] })
    for (let turn = 0; turn < 300; turn++) {
      await allocator.idle()
      await transaction((tx) => tx.ids.key('orders').next())
    }
    expect((await ids.status())[0].reservations).toBeLessThan(100)
  })
})
