import { expect } from 'vitest'
import { ascending, insertEach, keyOf } from './actions.ts'
import type { Cases } from './scene.ts'

export const reversible: Cases = {
  async 'autoincrement carries on when hilokit is removed, one process at a time'(scene) {
    const closed = await scene.open({ blockSize: 10 })
    const lingering = await scene.open({ blockSize: 10 })
    const ids = await insertEach(lingering, 'items', 2)
    ids.push(...(await insertEach(closed, 'items', 3)))
    const neverStored = await keyOf(closed).next()
    await scene.close(closed)

    const stock = await scene.open('stock')
    ids.push(...(await insertEach(stock, 'items', 10)))
    ids.push(...(await insertEach(lingering, 'items', 10)))
    await scene.close(lingering)
    ids.push(...(await insertEach(stock, 'items', 10)))

    expect(ascending(ids)).toEqual(await scene.table('items').ids())
    expect(ids).not.toContain(neverStored)
  },

  async 'after release, autoincrement goes on just above the ids that hilokit gave'(scene) {
    const app = await scene.open({ blockSize: 10 })
    await insertEach(app, 'items', 3)
    await app.ids().stop()
    await app.ids().release()
    await scene.close(app)

    expect(await insertEach(await scene.open('stock'), 'items', 2)).toEqual([4, 5])
  },
}
