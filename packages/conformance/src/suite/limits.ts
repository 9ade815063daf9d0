import { expect } from 'vitest'
import type { App } from '../harness.ts'
import { codeOf, newRow, newRows, range } from './actions.ts'
import type { Cases, Scene } from './scene.ts'
import type { TableName } from './schema.ts'

const LARGEST_INT = 2n ** 31n - 1n
const LARGEST_BIGINT = 2n ** 63n - 1n
const LARGEST_NUMBER = BigInt(Number.MAX_SAFE_INTEGER)

/** Fills the `count` ids above `last`, and checks each against what the ORM and the table say. */
async function expectEveryIdWorks(
  scene: Scene,
  app: App,
  { table, last, count }: { table: TableName; last: bigint; count: number },
): Promise<void> {
  const rows = newRows(count)
  const reported: bigint[] = []
  for (const row of rows) reported.push(BigInt(await app.insert(table, row)))
  const expected = range(1, count).map((offset) => last + BigInt(offset))
  expect(reported).toEqual(expected)
  expect((await scene.table(table).idsOf(rows)).map(String)).toEqual(expected.map(String))
}

async function expectEndOfRange(scene: Scene, table: TableName, max: bigint): Promise<void> {
  const last = max - 10n
  if (table === 'plain_items') await scene.table(table).store(last)
  else await scene.table(table).setGenerator(last)
  const app = await scene.open({ blockSize: 4 })

  if (scene.dialect !== 'mysql' || table === 'plain_items') {
    await expectEveryIdWorks(scene, app, { table, last, count: 10 })
    expect(await codeOf(() => app.insert(table, newRow()))).toBe('EXHAUSTED')
    return
  }
  // The fence lies halfway through what is left. Above it, inserts are the database's business.
  await expectEveryIdWorks(scene, app, { table, last, count: 5 })
  const key = app.ids().key(app.model(table), { bigint: true })
  const ids = [last + 5n]
  const code = await codeOf(async () => {
    while (ids.length < 10) ids.push(await key.next())
  })
  expect(code).toBe('EXHAUSTED')
  expect(ids.every((id, index) => id <= max && id > (ids[index - 1] ?? last))).toBe(true)
}

export const limits: Cases = {
  "every id up to an int column's maximum works, and then comes EXHAUSTED": (scene) =>
    expectEndOfRange(scene, 'items', LARGEST_INT),

  'every id up to the maximum of a column with no generator works, and then comes EXHAUSTED': (
    scene,
  ) => expectEndOfRange(scene, 'plain_items', LARGEST_INT),

  "every id up to a bigint column's maximum works, and then comes EXHAUSTED": (scene) =>
    expectEndOfRange(scene, 'big_items', LARGEST_BIGINT),

  async 'a bigint key crosses 2^53 with no rounding'(scene) {
    const table = 'big_items'
    const last = LARGEST_NUMBER - 3n
    await scene.table(table).setGenerator(last)
    const app = await scene.open({ blockSize: 4 })
    await expectEveryIdWorks(scene, app, { table, last, count: 6 })

    await app.insertMany(table, newRows(3))
    expect((await scene.table(table).ids()).slice(6)).toEqual([last + 7n, last + 8n, last + 9n])
    const ids = app.ids()
    expect(await ids.key(app.model(table), { bigint: true }).next()).toBe(last + 10n)
    expect(await codeOf(() => ids.key(app.model(table)).next())).toBe('ID_TOO_LARGE')
  },

  async 'a key that the model holds as a number stops at 2^53 with ID_TOO_LARGE'(scene) {
    const last = LARGEST_NUMBER - 3n
    await scene.table('plain_items').recreate('bigint NOT NULL PRIMARY KEY')
    await scene.table('plain_items').store(last)
    const app = await scene.open({ blockSize: 2 })
    await expectEveryIdWorks(scene, app, { table: 'plain_items', last, count: 3 })

    expect(await codeOf(() => app.insert('plain_items', newRow()))).toBe('ID_TOO_LARGE')
    expect(await scene.table('plain_items').rows()).toHaveLength(4)
  },
}
