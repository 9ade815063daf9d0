// What hilokit does with PostgreSQL connections: the caller's, a borrowed one, and its own.

import { expect, it, vi } from 'vitest'
import { describeEach } from '../../src/databases/vitest.ts'
import { range } from '../../src/suite/actions.ts'
import { useDatabase } from './fixture.ts'

describeEach(['postgres'], (name) => {
  const t = useDatabase(name)

  it('shares no block from a pooled connection that was left in a transaction', async () => {
    const { ids, pool } = t.open({ blockSize: 10 }, { size: 1 })
    await pool.query('BEGIN')
    expect(await ids.counter('tickets').next()).toBe(1)
    await pool.query('ROLLBACK')
    expect(await t.open().ids.counter('tickets').next()).toBe(11)
  })

  it('keeps one named counter, whichever tenant used the pooled connection last', async () => {
    await t.run('CREATE SCHEMA a', 'CREATE SCHEMA b')
    const drawn = []
    for (const tenant of ['a', 'b']) {
      const { ids, pool } = t.open({ blockSize: 1 }, { size: 1 })
      await pool.query(`SET search_path = ${tenant}`)
      drawn.push(await ids.counter('tickets').next())
    }
    expect(drawn).toEqual([1, 2])
  })

  it('keeps a named counter where it is when another schema on the path gets a counter table', async () => {
    await t.run(
      'CREATE SCHEMA app',
      'CREATE TABLE public.a (id int PRIMARY KEY)',
      'CREATE TABLE app.b (id int PRIMARY KEY)',
    )
    const url = new URL(t.db.url)
    url.searchParams.set('options', '-c search_path=app,public')
    const drawn = []
    for (const table of ['a', 'b']) {
      const { ids } = t.open({ blockSize: 1 }, { url: url.href })
      await ids.key(table).next()
      drawn.push(await ids.counter('tickets').next())
    }
    expect(drawn).toEqual([1, 2])
  })

  it('serves a transaction whose own lock holds up the refill in the background', async () => {
    await t.run('CREATE TABLE a (id int PRIMARY KEY)')
    const { transaction } = t.open({}, { size: 1 })
    const drawn = await transaction(async ({ ids, run }) => {
      await run('TRUNCATE a')
      const all = []
      while (all.length < 20) all.push(await ids.key('a').next())
      return all
    })
    expect(drawn).toEqual(range(1, 20))
  })

  it('leaves no backend waiting for a lock after a reservation has timed out', async () => {
    await t.run('CREATE TABLE a (id serial PRIMARY KEY)')
    const a = t.open({ blockSize: 1, timeoutMs: 500 }).ids.key('a')
    await expect.poll(() => a.next(), { timeout: 10_000 }).toBeGreaterThan(0)
    const waiting = `SELECT count(*) FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event_type = 'Lock'`
    await t.open().transaction(async ({ run }) => {
      await run('LOCK TABLE a')
      await expect(a.next()).rejects.toMatchObject({ code: 'TIMEOUT' })
      await expect.poll(() => t.value(waiting), { timeout: 5000 }).toBe(0)
    })
  })

  it("sends overlapping draws to the caller's client one at a time, and most not at all", async () => {
    await t.run('CREATE TABLE a (id serial PRIMARY KEY)', 'CREATE TABLE b (id serial PRIMARY KEY)')
    const { ids, pool } = t.open()
    const client = await pool.connect()
    t.atEnd(() => client.release(true))
    await client.query('BEGIN')
    const send = client.query.bind(client)
    let [running, most] = [0, 0]
    const query = vi.spyOn(client, 'query').mockImplementation((...values) => {
      most = Math.max(most, ++running)
      return send(...values).finally(() => running--)
    })
    const draw = (table) => Promise.all(range(1, 1000).map(() => ids.in(client).key(table).next()))
    const drawn = await Promise.all([draw('a'), draw('b')])
    expect(drawn.map((each) => new Set(each).size)).toEqual([1000, 1000])
    expect(most).toBe(1)
    expect(query.mock.calls.length).toBeLessThan(2000)
  })

  it('fails overlapping draws together when the first times out', async () => {
    await t.run('CREATE TABLE a (id serial PRIMARY KEY)')
    const { transaction } = t.open({ timeoutMs: 500 })
    await transaction(async ({ ids }) => {
      await t.open().transaction(async ({ run }) => {
        await run('LOCK TABLE a')
        const outcomes = await Promise.allSettled(range(1, 1000).map(() => ids.key('a').next()))
        expect(new Set(outcomes.map(({ reason }) => reason?.code))).toEqual(new Set(['TIMEOUT']))
      })
    })
  })
})
