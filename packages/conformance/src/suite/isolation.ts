import { wait } from '@hilokit/core/adapter'
import { expect } from 'vitest'
import type { App } from '../harness.ts'
import { insertEach, insertInTransaction, keyOf, newRow, range, transact } from './actions.ts'
import type { Cases, Scene } from './scene.ts'
import { bothSources } from './schema.ts'
import { Table } from './table.ts'

/** Two apps insert in turns. Each must count on from its own table's rows. */
async function expectOwnBlocks(
  [first, second]: readonly [App, App],
  tablesOf: (name: (typeof bothSources)[number]) => [Table, Table],
): Promise<void> {
  for (const name of bothSources) {
    for (let turn = 0; turn < 6; turn++) {
      await first.insert(name, newRow())
      await second.insert(name, newRow())
    }
    for (const table of tablesOf(name)) expect(await table.ids()).toEqual(range(1, 6))
  }
}

async function createTenants(scene: Scene): Promise<void> {
  await scene.createTables(scene.database, 'north')
  await scene.createTables(scene.database, 'south')
}

export const isolation: Cases = {
  async 'one set of models on two databases has blocks for each'(scene) {
    const second = await scene.secondDatabase()
    const options = { blockSize: 4 }
    await expectOwnBlocks(
      [await scene.open(options), await scene.open(options, { at: second })],
      (name) => [scene.table(name), new Table(second, name)],
    )
  },

  async 'apps on two schemas of one database each have their own blocks'(scene) {
    await createTenants(scene)
    const open = (schema: string): Promise<App> => scene.open({ blockSize: 4 }, { schema })
    const apps = [await open('north'), await open('south')] as const
    await expectOwnBlocks(apps, (name) => [scene.table(name, 'north'), scene.table(name, 'south')])
    for (const app of apps) expect(await app.ids().counter('tickets').next()).toBe(1)
    expect(await scene.table('items').autoincrement('untouched')).toBe(1)
  },

  async 'tenants chosen by search_path each get ids from their own table'(scene) {
    await createTenants(scene)
    const firstIds = { north: 1001, south: 2001 }
    const tenants = Object.entries(firstIds)
    for (const [schema, id] of tenants) await scene.table('items', schema).setGenerator(id - 1)
    // Blocks this small would have a prefetch in flight at most changes of tenant.
    const app = await scene.open({ blockSize: 2 })

    for (let turn = 0; turn < 5; turn++) {
      for (const [schema] of tenants) {
        await transact(app, function* (tx) {
          yield* wait(tx.raw(`SET LOCAL search_path = ${schema}`))
          yield* wait(tx.insert('items', newRow()))
        })
      }
      await app.insert('items', newRow())
    }

    for (const [schema, first] of [...tenants, ['public', 1] as const]) {
      const table = scene.table('items', schema)
      const ids = await table.ids()
      expect(ids.filter((id) => id >= first && id < first + 1000)).toHaveLength(5)
      expect(await table.autoincrement('native')).toBeGreaterThan(ids.at(-1)!)
    }
  },

  async 'every spelling of a table shares one block'(scene) {
    const app = await scene.open({ blockSize: 100 })
    const { dialect, database } = scene
    const schema = { postgres: 'public', sqlite: 'main', mysql: database.url.split('/').at(-1) }
    for (const table of bothSources) {
      const ids = await insertEach(app, table, 1)
      const spellings = [
        table,
        table.toUpperCase(),
        database.quote(table),
        `${schema[dialect]}.${table}`,
      ]
      for (const spelling of spellings) ids.push(await app.ids().key(spelling).next())
      ids.push(...(await insertEach(app, table, 1)))
      expect(ids).toEqual(range(1, 6))
    }
  },

  async 'a renamed table never restarts at 1'(scene) {
    const app = await scene.open({ blockSize: 10 })
    for (const table of bothSources) {
      await insertEach(app, table, 3)
      await scene.database.query(`ALTER TABLE ${table} RENAME TO renamed_${table}`)
      expect(await app.ids().key(`renamed_${table}`).next()).toBeGreaterThan(3)
    }
  },

  async 'named counters are apart from each other and from tables'(scene) {
    const app = await scene.open()
    await insertEach(app, 'plain_items', 2)
    for (const name of ['plain_items', 'tickets', 'Tickets', "票 'a'"]) {
      expect(await app.ids().counter(name).take(2)).toEqual([1, 2])
    }
  },

  async 'every reservation goes to the primary, never to a read replica'(scene) {
    const replica = await scene.secondDatabase()
    const app = await scene.open({ blockSize: 2 }, { replica })
    for (const table of bothSources) {
      await insertInTransaction(app, table)
      await insertEach(app, table, 3)
      await keyOf(app, table).take(5)
      expect(await scene.table(table).rows()).toHaveLength(4)
    }
    await app.ids().counter('tickets').next()

    const other = await scene.open()
    for (const table of bothSources) expect(await keyOf(other, table).next()).toBeGreaterThan(9)
    expect(await other.ids().counter('tickets').next()).toBeGreaterThan(1)
    expect(await new Table(replica, 'items').autoincrement('untouched')).toBe(1)
  },
}
