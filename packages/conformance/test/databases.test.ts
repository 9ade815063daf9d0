import { existsSync } from 'node:fs'
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest'
import {
  connectServer,
  createDatabase,
  databaseNames,
  serverNames,
  startProxy,
  startServer,
  type TestDatabase,
} from '../src/databases/index.ts'
import { describeEach, describeEachInstalled } from '../src/databases/vitest.ts'

describeEach(databaseNames, (name) => {
  let db: TestDatabase
  beforeAll(async () => {
    db = await createDatabase(name)
  })
  afterAll(() => db.drop())

  it('shows other connections exact integers, under any name', async () => {
    const table = db.quote('Odd "é` name')
    await db.query(`CREATE TABLE ${table} (id bigint)`)
    await db.query(`INSERT INTO ${table} VALUES (1), (${db.dialect === 'postgres' ? '$1' : '?'})`, [
      2n ** 53n + 1n,
    ])
    const other = await db.connect()
    expect(await other.query(`SELECT id FROM ${table} ORDER BY id`)).toEqual([
      { id: 1 },
      { id: 2n ** 53n + 1n },
    ])
  })

  it('clears tables that refer to each other', async () => {
    for (let round = 0; round < 2; round++) {
      await db.query('CREATE TABLE parent (id int PRIMARY KEY)')
      await db.query('CREATE TABLE child (id int, FOREIGN KEY (id) REFERENCES parent (id))')
      await db.query('INSERT INTO parent VALUES (1)')
      await db.query('INSERT INTO child VALUES (1)')
      await db.clear()
      await expect(db.query('SELECT * FROM parent')).rejects.toThrow(/parent/)
    }
  })
})

describeEach(serverNames, (name) => {
  async function proxied() {
    const db = await createDatabase(name)
    const proxy = await startProxy(db.url)
    onTestFinished(async () => {
      await proxy.stop()
      await db.drop()
    })
    const connect = () => connectServer(name, proxy.url)
    return { db, proxy, connect, connection: await connect() }
  }

  it('drops a database that has an open transaction', async () => {
    const db = await createDatabase(name)
    const other = await db.connect()
    for (const sql of ['CREATE TABLE t (id int)', 'BEGIN', 'INSERT INTO t VALUES (1)']) {
      await other.query(sql)
    }
    await db.drop()
    await expect(connectServer(name, db.url)).rejects.toThrow(/hilokit_test_/)
  })

  it('counts connections and round trips through a delaying proxy', async () => {
    const { proxy, connection } = await proxied()
    const before = proxy.roundTrips
    proxy.delay(30)
    const started = performance.now()
    await connection.query('SELECT 1')
    await connection.query('SELECT 2')
    expect(performance.now() - started).toBeGreaterThan(100)
    expect(proxy.roundTrips - before).toBe(2)
    expect(proxy).toMatchObject({ connections: 1, openConnections: 1 })
    await connection.close()
    await vi.waitFor(() => expect(proxy.openConnections).toBe(0), 10_000)
  })

  it('lets a write through while it holds the reply back', async () => {
    const { db, proxy, connection } = await proxied()
    await db.query('CREATE TABLE t (id int)')
    proxy.delayReplies(60_000)
    const write = connection.query('INSERT INTO t VALUES (1)').catch((error) => error.code)
    await expect.poll(() => db.query('SELECT id FROM t'), { timeout: 10_000 }).toEqual([{ id: 1 }])
    proxy.reset()
    expect(await write).toBe('ECONNRESET')
  })

  it('loses the reply to a write that was committed', async () => {
    const { db, proxy, connection } = await proxied()
    proxy.dropNextReply('INSERT')
    await connection.query('CREATE TABLE t (id int)')
    await expect(connection.query('INSERT INTO t VALUES (1)')).rejects.toThrow('ECONNRESET')
    expect(await db.query('SELECT id FROM t')).toEqual([{ id: 1 }])
  })

  it('refuses new connections until it is restored', async () => {
    const { proxy, connect, connection } = await proxied()
    proxy.refuse()
    await expect(connect()).rejects.toThrow(/ECONNRESET|EPIPE/)
    await connection.query('SELECT 1')
    proxy.restore()
    expect(await (await connect()).query('SELECT 1 AS one')).toEqual([{ one: 1 }])
  })

  it('leaves a half-open connection waiting until it is reset', async () => {
    const { proxy, connect, connection } = await proxied()
    proxy.blackHole()
    const lost = connection.query('SELECT 1').catch((error) => error.code)
    proxy.restore()
    await (await connect()).query('SELECT 1')
    proxy.reset()
    expect(await lost).toBe('ECONNRESET')
  })
})

describeEachInstalled(serverNames, (name) => {
  it('keeps commits over a crash and a restart, and leaves nothing once stopped', async () => {
    const server = await startServer(name, { durable: true, settings: { max_connections: 23 } })
    onTestFinished(() => server.stop())
    const db = await createDatabase(name, server.url)
    await db.query('CREATE TABLE t (id int)')
    await db.query('INSERT INTO t VALUES (1)')

    await server.kill()
    await expect(db.query('SELECT 1')).rejects.toThrow()
    await server.restart()
    await server.restart()

    const limit =
      name === 'postgres' ? "current_setting('max_connections')::int" : '@@max_connections'
    const connection = await db.connect()
    expect(await connection.query(`SELECT id, ${limit} AS n FROM t`)).toEqual([{ id: 1, n: 23 }])

    await server.stop()
    expect(existsSync(server.dataDir)).toBe(false)
    await expect(db.connect()).rejects.toThrow('ECONNREFUSED')
  }, 120_000)
})
