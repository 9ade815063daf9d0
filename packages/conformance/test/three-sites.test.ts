// The adapters depend on this package, so their harnesses are imported by path.

import { expect, it, onTestFinished } from 'vitest'
import { drizzleHarness } from '../../drizzle/test/harness.ts'
import { harness as mikroOrmHarness } from '../../mikro-orm/test/harness.ts'
import { typeormHarness } from '../../typeorm/test/harness.ts'
import { createDatabase } from '../src/databases/index.ts'
import { describeEach } from '../src/databases/vitest.ts'
import { Scene } from '../src/suite/scene.ts'
import { bothSources } from '../src/suite/schema.ts'
import { copyRows, outsideStripe, writeEveryWay } from '../src/suite/sites.ts'

async function createSite(harness, name, start) {
  const database = await createDatabase(name)
  const scene = new Scene(harness, database, () => createDatabase(name))
  onTestFinished(() => scene.end().finally(database.drop))
  await scene.reset()
  const stripe = { start, step: 10 }

  /** Runs the site's application for a while, and returns the ids of the rows that it added. */
  async function work(table) {
    const before = new Set(await scene.table(table).ids())
    const app = await scene.open({ stripe, adopt: true }, { unadopted: true })
    await writeEveryWay(app, table)
    await scene.close(app)
    return (await scene.table(table).ids()).filter((id) => !before.has(id))
  }
  return { database, stripe, work, rows: (table) => scene.table(table).rows() }
}

describeEach(['postgres', 'mysql', 'mariadb'], (server) => {
  it('merges three sites on three ORMs with no clash, and again after they have gone on', async () => {
    const drizzleDriver = server === 'postgres' ? 'pg' : 'mysql2'
    const sites = [
      await createSite(typeormHarness('1'), server, 1001),
      await createSite(drizzleHarness(drizzleDriver), server, 1002),
      await createSite(mikroOrmHarness, 'sqlite', 1003),
    ]
    for (const table of bothSources) {
      for (let round = 0; round < 2; round++) {
        for (const { work, stripe } of sites) {
          expect(outsideStripe(await work(table), stripe)).toEqual([])
        }
        for (const from of sites) {
          for (const to of sites) await copyRows(from.database, to.database, table)
        }
      }
      const [merged, ...others] = await Promise.all(sites.map(({ rows }) => rows(table)))
      expect(merged).toHaveLength(3 * 2 * 9)
      expect(others).toEqual([merged, merged])
    }
  })
})
