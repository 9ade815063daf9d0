import { expect, it } from 'vitest'
import { describeEach } from '../../src/databases/vitest.ts'
import { useDatabase } from '../sources/fixture.ts'
import { draw, hold, invoice, receipt, ROLLBACK, statementsOf } from './fixture.ts'

describeEach(['postgres', 'mysql', 'mariadb'], (name) => {
  const site = useDatabase(name)

  it.each([
    ['a number', [invoice]],
    ['the second of two counters', [receipt, invoice]],
  ])('leaves no gap if the caller commits after %s timed out', async (_, wanted) => {
    const [holder, hasty] = [site.open(), site.open({ timeoutMs: 400 })]
    const blocked = wanted[0]
    await holder.ids.continueSeries(invoice, 0)
    await holder.ids.continueSeries(receipt, 0)
    const release = await hold(holder, blocked)
    await hasty.transaction(async ({ connection }) => {
      const requests = wanted.map((series) => ({ series }))
      const outcome = await hasty.allocator.series.takeEach(requests, connection).catch((e) => e)
      await release()
      expect(outcome).toMatchObject({ code: 'TIMEOUT', retryable: true })
    })
    const positions = await holder.ids.status({ series: true })
    expect(positions.map(({ position }) => position)).toEqual(
      blocked === invoice ? [1n, 0n] : [0n, 1n],
    )
  })

  it('leaves no gap if the caller commits after overlapping calls timed out', async () => {
    const [holder, hasty] = [site.open(), site.open({ timeoutMs: 400 })]
    await draw(holder)
    const release = await hold(holder)
    await hasty.transaction(async ({ ids }) => {
      const outcomes = await Promise.allSettled([1, 2, 3].map(() => ids.nextNumber(invoice)))
      await release()
      expect(outcomes.map(({ reason }) => reason?.code)).toEqual(['TIMEOUT', 'TIMEOUT', 'TIMEOUT'])
    })
    expect(await draw(holder)).toBe('I-003')
  })

  it('makes neither another scope nor a preview wait for an open transaction', async () => {
    const app = site.open()
    await draw(app)
    const release = await hold(app, invoice, ROLLBACK)
    expect(await draw(app, invoice, { scope: 'other' })).toBe('I-001')
    expect(await app.ids.previewNumber(invoice)).toMatch(/^I-00[23]$/)
    await release()
    expect(await app.ids.previewNumber(invoice)).toBe('I-002')
  })

  it('numbers or fails as retryable in a transaction whose snapshot is older than the table', async () => {
    await site.run('CREATE TABLE notes (id int)')
    const app = site.open()
    const begin = name === 'postgres' ? 'BEGIN ISOLATION LEVEL REPEATABLE READ' : 'BEGIN'
    const attempt = () =>
      app.transaction(
        async ({ ids, run }) => {
          await run('SELECT * FROM notes')
          return [await ids.nextNumber(invoice), await ids.nextNumber(invoice)]
        },
        { begin, ...ROLLBACK },
      )
    const first = await attempt().catch((error) => error)
    // InnoDB refuses to read a table that is newer than the snapshot.
    const retry = { code: 'TRANSACTION_CONFLICT', retryable: true }
    expect(first).toMatchObject(name === 'postgres' ? ['I-001', 'I-002'] : retry)
    expect(await attempt()).toEqual(['I-001', 'I-002'])
  })
})

describeEach(['mysql', 'mariadb'], (name) => {
  const site = useDatabase(name)

  it("keeps the caller's LAST_INSERT_ID, even one that equals the last number", async () => {
    await site.run('CREATE TABLE notes (id int AUTO_INCREMENT PRIMARY KEY)')
    await site.open().ids.continueSeries(invoice, 0)
    await site.open().transaction(async ({ ids, run }) => {
      expect(await ids.nextNumber(invoice)).toBe('I-001')
      await run('INSERT INTO notes VALUES ()')
      const numbers = await Promise.all([receipt, invoice, invoice].map((s) => ids.nextNumber(s)))
      expect(numbers).toEqual(['R-001', 'I-002', 'I-003'])
      expect((await run('SELECT LAST_INSERT_ID() AS id'))[0]).toEqual([{ id: 1 }])
    })
  })

  it('works on a driver that prepares its statements and reports no insertId', async () => {
    const app = site.open()
    const native = await app.pool.getConnection()
    site.atEnd(() => native.destroy())
    async function query(sql, values) {
      const [rows] = await native.execute(sql, values)
      return { rows: Array.isArray(rows) ? rows : [] }
    }
    const take = () =>
      app.allocator.series.take(invoice, 1, {}, { query, inTransaction: () => true })
    expect([await take(), await take(), await take()].flat()).toEqual(['I-001', 'I-002', 'I-003'])
  })

  it("counts in the caller's current database", async () => {
    const other = `${await site.value('SELECT DATABASE()')}_b`
    await site.run(`CREATE DATABASE ${other}`)
    site.atEnd(() => site.run(`DROP DATABASE ${other}`))
    const app = site.open({}, { size: 1 })
    await draw(app)
    await app.pool.query(`USE ${other}`)
    expect(await draw(app)).toBe('I-001')
    expect(await app.transaction(({ ids }) => ids.previewNumber(invoice))).toBe('I-002')
  })

  it('gives no number once a deadlock has ended the transaction', async () => {
    const app = site.open()
    for (const series of [invoice, receipt]) await app.ids.continueSeries(series, 0)
    const holding = [Promise.withResolvers(), Promise.withResolvers()]
    const crossing = (first, second, mine) =>
      app.transaction(async ({ ids }) => {
        await ids.nextNumber(first)
        holding[mine].resolve()
        await holding[1 - mine].promise
        const careless = () => ids.nextNumber(invoice, { scope: 'late' })
        return ids
          .nextNumber(second)
          .then(() => 'won', careless)
          .catch((error) => error.code)
      })
    const outcomes = await Promise.all([
      crossing(invoice, receipt, 0),
      crossing(receipt, invoice, 1),
    ])
    expect(outcomes.toSorted()).toEqual(['NOT_IN_TRANSACTION', 'won'])
    expect(await draw(app, invoice, { scope: 'late' })).toBe('I-001')
  })
})

describeEach(['postgres'], (name) => {
  const site = useDatabase(name)
  const drawAs = (app, path) =>
    app.transaction(async ({ ids, run }) => {
      await run(`SET LOCAL search_path = ${path}`)
      return ids.nextNumber(invoice)
    })

  it('gives each tenant on the search path its own series, though public has a counter table', async () => {
    await site.run('CREATE SCHEMA a', 'CREATE SCHEMA "B b"')
    const app = site.open({}, { size: 1 })
    const numbers = [await draw(app), await draw(app)]
    for (const path of ['a, public', '"B b", public', 'a', 'public'])
      numbers.push(await drawAs(app, path))
    expect(numbers).toEqual(['I-001', 'I-002', 'I-001', 'I-001', 'I-002', 'I-003'])
    await site.run('DROP SCHEMA a CASCADE')
    expect(await drawAs(app, '"B b"')).toBe('I-002')
    await expect(drawAs(app, 'a')).rejects.toThrow(/No schema on the search path/)
    await app.transaction(async ({ connection }) => {
      const take = (caller) => app.allocator.series.take(invoice, 1, {}, caller)
      expect(await statementsOf(connection, take)).toHaveLength(2)
    })
  })

  it("counts in the ORM's schema, whatever the search path", async () => {
    await site.run('CREATE SCHEMA a')
    const app = site.open({}, { host: { schema: 'a' } })
    expect([await draw(app), await draw(app), await drawAs(app, 'nowhere')].at(-1)).toBe('I-003')
    expect(await draw(site.open())).toBe('I-001')
  })

  it.each([
    ['made the schema', ['CREATE SCHEMA fresh', 'SET LOCAL search_path = fresh']],
    ['dropped the counter table', ['DROP TABLE hilokit_counters']],
  ])('works in a transaction that has %s', async (_, statements) => {
    await draw(site.open())
    const app = site.open()
    await app.transaction(async ({ ids, run }) => {
      for (const sql of statements) await run(sql)
      expect([await ids.nextNumber(invoice), await ids.nextNumber(invoice)]).toEqual([
        'I-001',
        'I-002',
      ])
    }, ROLLBACK)
    expect(await draw(app)).toBe('I-002')
  })

  it.each(['ROLLBACK', 'ROLLBACK; BEGIN'])(
    'takes no number for a call that %s overtakes',
    async (end) => {
      await draw(site.open())
      const app = site.open()
      await app.transaction(async ({ ids, run }) => {
        const [late] = await Promise.allSettled([ids.nextNumber(invoice), run(end)])
        expect(late.reason).toMatchObject({ code: 'NOT_IN_TRANSACTION' })
      })
      expect(await draw(app)).toBe('I-002')
    },
  )

  it('marks a serialization failure as retryable', async () => {
    const app = site.open()
    await draw(app)
    const stale = app.transaction(
      async ({ ids, run }) => {
        await run('SELECT 1')
        await draw(app)
        return ids.nextNumber(invoice)
      },
      { begin: 'BEGIN ISOLATION LEVEL SERIALIZABLE' },
    )
    await expect(stale).rejects.toMatchObject({ code: 'TRANSACTION_CONFLICT', retryable: true })
    expect(await draw(app)).toBe('I-003')
  })

  it("makes a tenant's counter table as the tenant's role", async () => {
    const role = `${await site.value('SELECT current_database()')}_tenant`
    await site.run(`CREATE ROLE ${role}`, `CREATE SCHEMA AUTHORIZATION ${role}`)
    site.atEnd(() => site.run(`DROP OWNED BY ${role}`, `DROP ROLE ${role}`))
    const app = site.open()
    const asTenant = (where = app) =>
      where.transaction(async ({ ids, run }) => {
        await run(`SET LOCAL ROLE ${role}`)
        return ids.nextNumber(invoice)
      })
    expect([await asTenant(), await asTenant(), await draw(app)]).toEqual([
      'I-001',
      'I-002',
      'I-001',
    ])

    const settled = site.open()
    await draw(settled)
    await expect(asTenant(settled)).rejects.toMatchObject({ retryable: true })
    expect(await asTenant(settled)).toBe('I-003')
  })
})

describeEach(['pglite'], (name) => {
  const site = useDatabase(name)

  it("doesn't count on a table whose creation was rolled back", async () => {
    const { instance } = site.db
    const connection = {
      query: (sql, values) => instance.query(sql, values),
      inTransaction: () => instance.isInTransaction(),
    }
    const ids = site.on({ dialect: 'postgres', connection })
    for (const end of ['ROLLBACK', 'COMMIT']) {
      await site.run('BEGIN')
      expect(await ids.nextNumber(invoice)).toBe('I-001')
      expect(await ids.nextNumbers(invoice, 2)).toEqual(['I-002', 'I-003'])
      await site.run(end)
    }
    expect(await ids.previewNumber(invoice)).toBe('I-004')
  })
})
