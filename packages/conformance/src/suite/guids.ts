import { parseGuid } from '@hilokit/core'
import { expect } from 'vitest'
import { newRow, newRows } from './actions.ts'
import type { Cases } from './scene.ts'

export const guids: Cases = {
  async 'a timed GUID as a column default is reported as stored, and sorts by creation'(scene) {
    const app = await scene.open()
    const table = scene.table('guid_items')
    const [first, batch, last] = [newRow(), newRows(20), newRow()]
    const startedAt = Date.now()

    const firstId = await app.insert('guid_items', first)
    const batchIds = await app.insertMany('guid_items', batch)
    const lastId = await app.transaction((tx) => tx.insert('guid_items', last))

    const stored = (await table.idsOf([first, ...batch, last])).map(String)
    expect([firstId, ...(batchIds ?? stored.slice(1, -1)), lastId]).toEqual(stored)
    expect((await table.ids()).map(String)).toEqual(stored)
    for (const id of stored) {
      expect(parseGuid(id).time.getTime()).toBeGreaterThanOrEqual(startedAt)
      expect(parseGuid(id).time.getTime()).toBeLessThanOrEqual(Date.now())
    }
  },
}
