import { expect } from 'vitest'
import type { TestDatabase } from '../databases/create-database.ts'
import type { App } from '../harness.ts'
import { codeOf, insertEach, keyOf, newRow, newRows, statusOf } from './actions.ts'
import { copyRows, outsideStripe, writeEveryWay } from './sites.ts'
import type { Cases, Scene } from './scene.ts'
import { bothSources } from './schema.ts'
import { Table } from './table.ts'

const HEAD_OFFICE = { start: 1001, step: 10 }
const BRANCH = { start: 1002, step: 10 }

async function openSite(scene: Scene, stripe: typeof BRANCH, at?: TestDatabase): Promise<App> {
  const app = await scene.open({ stripe, adopt: true }, { ...(at && { at }), unadopted: true })
  await app.ids().start({ tables: bothSources.map(app.model) })
  return app
}

export const stripes: Cases = {
  async 'a stripe holds for every way of inserting, and for a named counter'(scene) {
    const app = await scene.open({ stripe: HEAD_OFFICE, adopt: true }, { unadopted: true })
    for (const table of bothSources) {
      expect(await insertEach(app, table, 3)).toEqual([1001, 1011, 1021])
      const written = await writeEveryWay(app, table)
      const ids = await scene.table(table).ids()
      expect(ids).toHaveLength(3 + written)
      expect(outsideStripe([...ids, ...(await keyOf(app, table).take(5))], HEAD_OFFICE)).toEqual([])
    }
    expect(await app.ids().counter('tickets').take(3)).toEqual([1001, 1011, 1021])
  },

  async 'a stripe begins above the rows of a populated table'(scene) {
    for (const table of bothSources) await scene.table(table).store(7, 2345)
    const app = await openSite(scene, HEAD_OFFICE)
    for (const table of bothSources) expect(await insertEach(app, table, 2)).toEqual([2351, 2361])
  },

  async 'two striped sites, restarted and merged both ways, keep their stripes'(scene) {
    const sites = [
      { stripe: HEAD_OFFICE, database: scene.database, rowsPerRound: 2 },
      { stripe: BRANCH, database: await scene.secondDatabase(), rowsPerRound: 9 },
    ]
    for (let round = 0; round < 2; round++) {
      const apps: App[] = []
      for (const { stripe, database } of sites) apps.push(await openSite(scene, stripe, database))
      for (const table of [...bothSources, ...bothSources]) {
        for (const [index, { stripe, database, rowsPerRound }] of sites.entries()) {
          const rows = newRows(rowsPerRound)
          await apps[index]!.insertMany(table, rows)
          expect(outsideStripe(await new Table(database, table).idsOf(rows), stripe)).toEqual([])
        }
        await copyRows(sites[0]!.database, sites[1]!.database, table)
        await copyRows(sites[1]!.database, sites[0]!.database, table)
      }
      for (const app of apps) await scene.close(app)
    }
    for (const table of bothSources) expect(await scene.table(table).rows()).toHaveLength(44)
  },

  async 'a process with another stripe is refused, and stores nothing'(scene) {
    const app = await openSite(scene, HEAD_OFFICE)
    await app.ids().counter('tickets').next()
    const rows = newRows(2)

    // An ORM may start hilokit as it opens.
    const misconfigured = (call: (other: App) => unknown): Promise<string> =>
      codeOf(async () => call(await scene.open({ stripe: BRANCH }, { unadopted: true })))
    for (const table of bothSources) {
      expect(await misconfigured((other) => other.insertMany(table, rows))).toBe('STRIPE_MISMATCH')
      expect(await scene.table(table).rows()).toEqual([])
    }
    const ticket = (other: App): unknown => other.ids().counter('tickets').next()
    expect(await misconfigured(ticket)).toBe('STRIPE_MISMATCH')
  },

  async "other writers follow the stripe, or status says that they don't"(scene) {
    const app = await openSite(scene, HEAD_OFFICE)
    await app.insert('items', newRow())
    const { stripe, notes } = await statusOf(app)
    expect(stripe).toEqual({ start: 1001n, step: 10n })

    const items = scene.table('items')
    const natives = [await items.autoincrement('a'), await items.autoincrement('b')]
    const strays = outsideStripe(natives, HEAD_OFFICE).length > 0
    expect(strays).toBe(scene.dialect !== 'postgres')
    expect(notes.some((note) => note.includes("don't follow the stripe"))).toBe(strays)
  },
}
