import { expect } from 'vitest'
import { failureOf, insertEach, keyOf, newRow, newRows, range } from './actions.ts'
import type { Cases } from './scene.ts'
import { bothSources } from './schema.ts'

export const healing: Cases = {
  async 'ids start from 1 after the ORM drops and recreates the schema'(scene) {
    const app = await scene.open({ blockSize: 10 })
    for (const table of bothSources) await insertEach(app, table, 7)

    await app.recreateSchema!()

    for (const table of bothSources) {
      expect(await insertEach(app, table, 20)).toEqual(range(1, 20))
      expect(await scene.table(table).ids()).toEqual(range(1, 20))
    }
  },

  async "inserts go on when a table is recreated behind the app's back"(scene) {
    const app = await scene.open({ blockSize: 10 })
    for (const table of bothSources) {
      await insertEach(app, table, 7)
      await scene.table(table).recreate()
      const ids = await insertEach(app, table, 20)
      expect(new Set(await scene.table(table).ids())).toEqual(new Set(ids))
    }
  },

  async 'a table seeded with explicit ids gets its first block above the highest'(scene) {
    for (const table of bothSources) await scene.table(table).store(1, 2, 3, 500)
    const app = await scene.open()
    for (const table of bothSources) expect(await insertEach(app, table, 2)).toEqual([501, 502])
  },

  async 'a counter that is behind its table gives the next block above the highest key'(scene) {
    const before = await scene.open()
    for (const table of bothSources) await before.insertMany(table, newRows(30))
    await scene.close(before)
    for (const table of bothSources) await scene.table(table).rewind(5)

    const app = await scene.open()
    for (const table of bothSources) expect(await insertEach(app, table, 2)).toEqual([31, 32])
  },

  async 'a counter set back under a live process makes it hand out nothing twice'(scene) {
    const app = await scene.open({ blockSize: 10 })
    for (const table of bothSources) {
      // None of these is stored, so only the process itself knows of them.
      const ids = await keyOf(app, table).take(25)
      await scene.table(table).rewind(1)
      ids.push(...(await keyOf(app, table).take(25)), ...(await insertEach(app, table, 12)))
      expect(new Set(ids).size).toBe(62)
    }
  },

  async 'ids 5 and 5000 stored by hand under a held block cost at most one failed insert'(scene) {
    const app = await scene.open({ blockSize: 100 })
    for (const table of bothSources) {
      expect(await insertEach(app, table, 1)).toEqual([1])
      const byHand = await scene.table(table).store(5, 5000)

      const failures: unknown[] = []
      for (const row of newRows(8)) failures.push(await failureOf(() => app.insert(table, row)))

      expect(failures.filter(Boolean).length).toBeLessThanOrEqual(1)
      const rows = await scene.table(table).rows()
      expect(rows).toEqual(expect.arrayContaining(byHand))
      expect(rows).toHaveLength(11 - failures.filter(Boolean).length)
      expect(await app.insert(table, newRow())).toBeGreaterThan(5000)
    }
  },

  async 'an insert that loses its connection drops the held block'(scene) {
    const { proxy, at } = await scene.proxy()
    const app = await scene.open({ blockSize: 100 }, { at })
    await insertEach(app, 'items', 1)

    // The next connection may reach a promoted replica that never heard of the block.
    proxy.dropNextReply('unanswered')
    expect(await failureOf(() => app.insert('items', { name: 'unanswered' }))).toBeDefined()

    expect(await keyOf(app).next()).toBeGreaterThan(100)
  },
}
