import { expect } from 'vitest'
import type { App } from '../harness.ts'
import {
  ascending,
  insertEach,
  insertInTransaction,
  keyOf,
  newRow,
  newRows,
  range,
  statusOf,
} from './actions.ts'
import { startWorker } from './processes.ts'
import type { Cases, Scene } from './scene.ts'
import { bothSources } from './schema.ts'

/** Each round, every app inserts one row, and so does plain autoincrement. */
async function besideAutoincrement(scene: Scene, apps: App[], rounds: number): Promise<number[]> {
  const items = scene.table('items')
  const ids: number[] = []
  for (let round = 0; round < rounds; round++) {
    const inserts = apps.map((app) => async () => Number(await app.insert('items', newRow())))
    ids.push(...(await scene.together([...inserts, () => items.autoincrement(newRow().name)])))
  }
  return ids
}

export const writers: Cases = {
  async 'inserts take their ids from the block, and other writers get theirs outside it'(scene) {
    const app = await scene.open({ blockSize: 100 })
    const items = scene.table('items')
    const rows = newRows(6)
    expect(await keyOf(app).next()).toBe(1)
    expect(await items.autoincrement('native')).toBeGreaterThan(100)

    await app.insert('items', rows[0]!)
    await app.insertMany('items', rows.slice(1, 3))
    await app.transaction((tx) => tx.insert('items', rows[3]!))
    await app.transaction((tx) => tx.insertMany('items', rows.slice(4)))

    expect(await items.idsOf(rows)).toEqual(range(2, 7))
  },

  async 'processes with block sizes 1, 10 and 1,000 get disjoint ids'(scene) {
    const apps: App[] = []
    for (const blockSize of [1, 10, 1000]) apps.push(await scene.open({ blockSize }))
    for (const table of bothSources) {
      const ids: number[] = []
      for (let round = 0; round < 4; round++) {
        const draws = apps.map((app) => async () => [
          ...(await insertEach(app, table, 2)),
          ...(await keyOf(app, table).take(3)),
        ])
        ids.push(...(await scene.together(draws)).flat())
      }
      expect(new Set(ids).size).toBe(60)
    }
  },

  async 'many cold processes with no counter yet agree on one'(scene) {
    const count = scene.size({ plain: 50, orm: 5 })
    const apps = await scene.together(
      range(1, count).map(() => () => scene.open({}, { poolSize: 1, unadopted: true })),
    )
    const tickets = await scene.together(apps.map((app) => () => app.ids().counter('t').next()))
    expect(ascending(tickets)).toEqual(range(1, count))

    for (const table of bothSources) {
      const ids = await scene.together(apps.map((app) => () => insertEach(app, table, 1)))
      expect(ascending(ids.flat())).toEqual(await scene.table(table).ids())
    }
    const counters = await scene.database.query(
      "SELECT value FROM hilokit_counters WHERE name LIKE 'key/plain_items/%'",
    )
    expect(counters).toEqual([{ value: count }])
  },

  async 'a populated table is adopted while autoincrement writers keep running'(scene) {
    const items = scene.table('items')
    const ids = await besideAutoincrement(scene, [], 5)
    const newRelease = async (): Promise<number[]> =>
      insertEach(await scene.open({}, { unadopted: true }), 'items', 10)
    const oldRelease = await scene.open('stock')

    let deployed = false
    async function keepWriting(): Promise<number[]> {
      const written: number[] = []
      do written.push(await insertInTransaction(oldRelease, 'items'))
      while (!deployed)
      return written
    }
    async function deploy(): Promise<number[]> {
      return (
        await scene.together([newRelease, newRelease]).finally(() => (deployed = true))
      ).flat()
    }
    ids.push(...(await scene.together([deploy, keepWriting])).flat())
    ids.push(...(await besideAutoincrement(scene, [oldRelease, await scene.open()], 5)))

    expect(ascending(ids)).toEqual(await items.ids())
  },

  async 'real processes and autoincrement writers fill one table with no failed insert'(scene) {
    const items = scene.table('items')
    const workers = await Promise.all(
      [{}, { blockSize: 7 }].map((options) => startWorker(scene, options)),
    )
    const app = await scene.open({ blockSize: 3 })

    let running = true
    const reports = Promise.all(workers.map((worker) => worker.run(15))).finally(
      () => (running = false),
    )
    async function keepWriting(): Promise<number[]> {
      const ids: number[] = []
      do {
        ids.push(...(await besideAutoincrement(scene, [app], 1)))
        // Lets the workers' messages in, and on SQLite the workers themselves.
        await new Promise((resolve) => setTimeout(resolve, 5))
      } while (running)
      return ids
    }
    const [here, there] = await Promise.all([keepWriting(), reports])

    const handedOut = [...here, ...there.flatMap(({ stored, kept }) => [...stored, ...kept])]
    expect(new Set(handedOut).size).toBe(handedOut.length)
    const reported = [...here, ...there.flatMap(({ stored }) => stored)]
    const bulk = there.flatMap((report) => report.bulk)
    expect(ascending([...reported, ...(await items.idsOf(bulk)).map(Number)])).toEqual(
      await items.ids(),
    )
    const kept = new Set(there.flatMap((report) => report.kept))
    expect((await items.ids()).filter((id) => kept.has(Number(id)))).toEqual([])
  },

  async 'a crowd of concurrent calls on blocks of 3 gets distinct ids in call order'(scene) {
    const calls = range(1, scene.size({ plain: 10_000, orm: 600 }))
    const key = keyOf(await scene.open({ blockSize: 3, timeoutMs: 50_000 }))
    const ids = await Promise.all(calls.map(() => key.next()))
    expect(ids).toEqual(calls)
  },

  async 'a burst that empties the held blocks waits for a larger one'(scene) {
    const app = await scene.open()
    const key = keyOf(app)
    const warm = await insertEach(app, 'items', 10)
    const before = await statusOf(app)

    const burst = await Promise.all(range(1, 50).map(() => key.take(100)))

    expect(new Set([...warm, ...burst.flat()]).size).toBe(5010)
    const after = await statusOf(app)
    expect(after.reservations - before.reservations).toBeLessThan(10)
  },

  async 'concurrent inserts on a cold process each report their own row'(scene) {
    const app = await scene.open()
    const rows = newRows(30)
    const ids = await Promise.all(rows.map((row) => app.insert('items', row)))
    expect(ids).toEqual(await scene.table('items').idsOf(rows))
  },

  async 'reservations succeed where the database defaults to SERIALIZABLE'(scene) {
    const { query, url } = scene.database
    const alter = `ALTER DATABASE ${new URL(url).pathname.slice(1)}`
    await query(`${alter} SET default_transaction_isolation = serializable`)
    scene.defer(() => query(`${alter} RESET ALL`))
    const apps = await Promise.all(range(1, 3).map(() => scene.open({ blockSize: 1 })))

    for (const table of bothSources) {
      const ids = await Promise.all(
        apps.map(async (app) => {
          const drawn: number[] = []
          while (drawn.length < 15) drawn.push(await keyOf(app, table).next())
          return drawn
        }),
      )
      expect(new Set(ids.flat()).size).toBe(45)
    }
  },
}
