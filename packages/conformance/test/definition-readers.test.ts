// hilokit reads two things from a table's definition as text. No name, literal or comment may fool it.

import { createHiLo, fromSqlite } from '@hilokit/core'
import Sqlite from 'better-sqlite3'
import * as fc from 'fast-check'
import { expect, it, onTestFinished } from 'vitest'
import { perform } from '../../core/src/engine/eventually.ts'
import { mysqlChecks } from '../../core/src/sources/mysql/checks.ts'
import { play } from '../../core/src/sql/script.ts'
import { createDatabase } from '../src/databases/index.ts'
import { describeEach } from '../src/databases/vitest.ts'

const textOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 }).map((all) => all.join(''))
const hostile = textOf(...'\'"`[]?$,\\ \n沪é', '--', '/*', '*/', '$1', 'AUTOINCREMENT', ' int ')
const quote = (text, mark) => mark + text.replaceAll(mark, mark + mark) + mark

it('tells whether a SQLite table has AUTOINCREMENT, whatever else its definition says', async () => {
  const column = fc.oneof(
    fc.tuple(hostile, fc.constantFrom('"', '`')).map(([name, mark]) => quote(name, mark)),
    hostile.map((name) => `[${name.replaceAll(']', '')}]`),
    textOf('沪', 'é', '_', 'autoincrement').filter((name) => name !== 'autoincrement'),
    hostile.map((text) => `note DEFAULT ${quote(text, "'")}`),
    hostile.map((text) => `note /* ${text.replaceAll('*/', '* /')} */`),
    hostile.map((text) => `note -- ${text.replaceAll('\n', ' ')}\n`),
  )
  const property = fc.asyncProperty(column, fc.boolean(), async (other, autoincrement) => {
    const database = new Sqlite(':memory:')
    const key = `id integer PRIMARY KEY ${autoincrement ? 'AUTOINCREMENT' : ''}`
    database.exec(`CREATE TABLE a (${other}, ${key})`)
    const [status] = await createHiLo(fromSqlite(database)).status({ tables: ['a'] })
    expect(status.source === 'sqlite_sequence').toBe(autoincrement)
    database.close()
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

describeEach(['mysql', 'mariadb'], (name) => {
  it("widens a column and keeps the rest of the table's definition", async () => {
    const db = await createDatabase(name)
    onTestFinished(() => db.drop())
    const schema = new URL(db.url).pathname.slice(1)
    const connection = { query: async (sql) => ({ rows: await db.query(sql) }) }
    const definition = async () => (await db.query('SHOW CREATE TABLE a'))[0]['Create Table']

    const property = fc.asyncProperty(hostile, hostile, hostile, async (key, other, comment) => {
      const column = `${key}k`
      const create = (type) =>
        db.query(
          `CREATE TABLE a (${db.quote(`${other}o`)} int,
             ${db.quote(column)} ${type} unsigned AUTO_INCREMENT PRIMARY KEY
             COMMENT ${quote(comment.replaceAll('\\', '\\\\'), "'")})`,
        )
      await db.clear()
      await create('bigint')
      const wide = await definition()
      await db.clear()
      await create('int')
      const script = mysqlChecks.widen({ schema, table: 'a', column })
      for (const sql of await perform(play(script, connection))) await db.query(sql)
      expect(await definition()).toBe(wide)
    })
    await fc.assert(property, { seed: 1, numRuns: 20 })
  })
})
