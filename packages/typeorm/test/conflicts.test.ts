import * as fc from 'fast-check'
import { EntitySchema, In } from 'typeorm'
import { expect, it } from 'vitest'
import { getHiLo, hiloColumn } from '../src/index.ts'
import { failureOf, onEachDatabase, times } from './support.ts'

const text = { type: String, length: 50, nullable: true } as const
const User = new EntitySchema({
  name: 'users',
  columns: {
    id: hiloColumn(),
    email: { ...text, unique: true },
    team: { ...text, name: 'Team Name' },
    seat: { type: Number, nullable: true },
    note: text,
    weight: { type: Number, default: 7 },
  },
  uniques: [{ columns: ['team', 'seat'] }],
})

onEachDatabase((stage) => {
  const insert = (manager, rows) => manager.createQueryBuilder().insert().into(User).values(rows)

  it('gives each row of an insert-ignore its own id, and a skipped one none', async () => {
    const { manager } = await stage.fresh({ User })
    const row = fc.record({
      email: fc.option(fc.constantFrom('a', 'b', 'c', 'd')),
      team: fc.constant('t'),
      seat: fc.option(fc.nat(3)),
    })
    const batches = fc.array(fc.array(row, { minLength: 1, maxLength: 5 }), {
      minLength: 2,
      maxLength: 2,
    })
    const property = fc.asyncProperty(batches, async (shapes) => {
      await manager.query('DELETE FROM users')
      for (const [batch, shape] of shapes.entries()) {
        const rows = shape.map((values, index) => ({ ...values, note: `${batch}.${index}` }))
        const { identifiers } = await insert(manager, rows).orIgnore().execute()

        const stored = await manager.findBy(User, { note: In(rows.map(({ note }) => note)) })
        const ids = rows.map(({ note }) => stored.find((each) => each.note === note)?.id)
        expect(rows.map(({ id }) => id)).toEqual(ids)
        expect(identifiers.map((each) => each?.id)).toEqual(ids)
      }
    })
    await fc.assert(property, { seed: 1, numRuns: 40 })
  })

  it('gives each row of an upsert the id of the row that it made or hit', async () => {
    const { manager } = await stage.fresh({ User })
    const row = fc.record({ seat: fc.nat(5), note: fc.constantFrom('x', 'y') })
    const rowsOf = fc.uniqueArray(row, { selector: ({ seat }) => seat, minLength: 1 })
    const property = fc.asyncProperty(
      rowsOf,
      rowsOf,
      fc.boolean(),
      async (first, second, byEmail) => {
        await manager.query('DELETE FROM users')
        const ids = new Map()
        for (const shape of [first, second]) {
          const rows = shape.map((values) => ({ ...values, team: 't', email: `${values.seat}@x` }))
          await manager.upsert(User, rows, byEmail ? ['email'] : ['team', 'seat'])

          const stored = await manager.find(User)
          for (const { seat, id } of stored) if (!ids.has(seat)) ids.set(seat, id)
          expect(stored).toEqual(
            expect.arrayContaining(rows.map((each) => expect.objectContaining(each))),
          )
          expect(rows.map(({ id, weight }) => [id, weight])).toEqual(
            rows.map(({ seat }) => [ids.get(seat), 7]),
          )
        }
      },
    )
    await fc.assert(property, { seed: 1, numRuns: 40 })
  })

  it("keeps a row's key when an upsert mixes rows with and without ids", async () => {
    const { manager } = await stage.fresh({ User })
    const [a, b] = await manager.save(User, [{ email: 'a' }, { email: 'b' }])
    const rows = [
      { id: a.id, email: 'a', note: 'new' },
      { email: 'b', note: 'new' },
      { email: 'c' },
    ]

    await manager.upsert(User, rows, ['email'])

    const stored = await manager.find(User, { order: { email: 'ASC' } })
    expect(stored.map(({ id }) => id)).toEqual([a.id, b.id, rows[2].id])
    expect(rows.map(({ id }) => id)).toEqual(stored.map(({ id }) => id))
  })

  it('gives no row a wrong id when the database skips unchanged ones', async () => {
    const { manager } = await stage.fresh({ User })
    const [same, changed] = await manager.save(User, [
      { email: 'a', note: 'x' },
      { email: 'b', note: 'x' },
    ])
    const rows = [
      { email: 'a', note: 'x' },
      { email: 'b', note: 'y' },
      { email: 'c', note: 'x' },
    ]

    await manager.upsert(User, rows, {
      conflictPaths: ['email'],
      skipUpdateIfNoValuesChanged: true,
    })

    const added = await manager.findOneBy(User, { email: 'c' })
    expect([undefined, same.id]).toContain(rows[0].id)
    expect(rows.slice(1).map(({ id }) => id)).toEqual([changed.id, added.id])
  })

  it('stores the rows of an insert-ignore whose ids someone else has taken', async () => {
    const { manager } = await stage.fresh({ User }, { blockSize: 10 })
    const ignore = (within, emails) =>
      insert(
        within,
        emails.map((email) => ({ email })),
      )
        .orIgnore()
        .execute()
    const attempts = [
      () => ignore(manager, ['alone']),
      () => ignore(manager, ['first', 'second']),
      () => manager.transaction((tx) => ignore(tx, ['in a transaction'])),
    ]
    for (const attempt of attempts) {
      const id = await getHiLo(manager).key(User).next()
      await stage.database.query(`INSERT INTO users (id) VALUES (${id + 1})`)
      await attempt()
    }
    const stored = await manager.find(User, { order: { id: 'ASC' } })
    const emails = stored.flatMap(({ email }) => email ?? [])
    expect(emails).toEqual(['alone', 'first', 'second', 'in a transaction'])
    expect(stored).toHaveLength(emails.length + attempts.length)
  })

  it('never overwrites a row by an upsert on the key when no row brings one', async () => {
    const { manager } = await stage.fresh({ User }, { blockSize: 10 })
    await manager.upsert(User, { email: 'first' }, ['id'])
    const taken = times(30, (index) => `(${index + 2}, 'theirs')`)
    await stage.database.query(`INSERT INTO users (id, note) VALUES ${taken}`)

    await failureOf(manager.upsert(User, { note: 'mine' }, ['id']))
    const row = { note: 'mine' }
    await manager.upsert(User, row, ['id'])

    expect(await manager.countBy(User, { note: 'theirs' })).toBe(30)
    expect(await manager.findBy(User, { note: 'mine' })).toMatchObject([{ id: row.id }])
  })

  it('stores the rows that follow a seed with explicit ids', async () => {
    const { manager } = await stage.fresh({ User })
    await insert(manager, { email: 'before' }).orIgnore().execute()
    await manager.upsert(User, [{ id: 2 }, { id: 3 }, { id: 4 }], ['id'])

    await insert(manager, { email: 'ignore' }).orIgnore().execute()
    await manager.upsert(User, { email: 'upsert' }, ['email'])
    await manager.save(User, { email: 'save' })

    expect(await manager.count(User)).toBe(7)
  })

  it('reports the row that a single upsert hit and left unchanged', async () => {
    const source = await stage.fresh({ User }, { blockSize: 10 })
    const [old] = await source.manager.save(User, [{ email: 'a' }, { email: 'b' }])
    const row = { email: 'a' }
    const statements = await source.record(() => source.manager.upsert(User, row, ['email']))
    expect(row.id).toBe(old.id)
    // The second reads the default weight, as it does in stock.
    expect(statements).toHaveLength(stage.name === 'mysql' || stage.name === 'sqlite' ? 2 : 1)
  })

  if (stage.name === 'mysql' || stage.name === 'mariadb') {
    it('neither overwrites nor misreports a row when orIgnore and orUpdate are combined', async () => {
      const { manager } = await stage.fresh({ User }, { blockSize: 10 })
      const both = (row) => insert(manager, row).orIgnore().orUpdate(['note']).execute()
      const id = await getHiLo(manager).key(User).next()
      await stage.database.query(`INSERT INTO users (id, note) VALUES (${id + 1}, 'theirs')`)
      const [made, hit] = times(2, () => ({ email: 'a', note: 'mine' }))

      await both(made)
      await both(hit)

      expect(await manager.query('SELECT id, note FROM users ORDER BY id')).toEqual([
        { id: id + 1, note: 'theirs' },
        { id: made.id, note: 'mine' },
      ])
      expect(hit.id).toBe(made.id)
    })

    it("finds the rows that were hit by the column's collation", async () => {
      const { manager } = await stage.fresh({ User })
      const old = await manager.save(User, [{ email: 'ada' }, { email: 'bob' }])
      const rows = [
        { email: 'BOB', note: 'x' },
        { email: 'Ada', note: 'x' },
      ]
      await insert(manager, rows).orUpdate(['note'], ['email']).execute()
      expect(rows.map(({ id }) => id)).toEqual([old[1].id, old[0].id])
    })
  }
})
