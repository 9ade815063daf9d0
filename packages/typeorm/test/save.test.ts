import * as fc from 'fast-check'
import { BeforeInsert, Column, Entity, ManyToOne, PrimaryGeneratedColumn } from 'typeorm'
import { expect, it } from 'vitest'
import { getHiLo, HiLoColumn } from '../src/index.ts'
import { events, nodes, shop, trees } from './entities.ts'
import { failureOf, make, onEachDatabase, times } from './support.ts'

onEachDatabase((stage) => {
  const reloads = stage.name === 'mysql' || stage.name === 'sqlite'

  /** With enough ids in memory that no statement is a reservation. */
  async function warm(entities) {
    const source = await stage.fresh(entities, { blockSize: 5000, maxAgeMs: Infinity })
    for (const Class of Object.values(entities))
      if (Class.name !== 'Profile') await getHiLo(source).key(Class).next()
    return source
  }

  it('saves 1,000 rows with a date column in one INSERT, each with its own defaults', async () => {
    const { Event } = events(HiLoColumn)
    const source = await warm({ Event })
    // The index on the weight lists these rows backwards.
    const rows = times(1000, (index) => make(Event, { name: `e${index}`, weight: 1000 - index }))
    rows[3].deletedAt = new Date('2020-01-01T00:00:00Z')

    const statements = await source.record(() => source.manager.save(rows))

    expect(statements).toHaveLength(reloads ? 2 : 1)
    const stored = await source.manager.find(Event, { order: { id: 'ASC' }, withDeleted: true })
    expect(rows).toEqual(stored)
  })

  it('saves 200 orders of 5 lines in two statements', async () => {
    const entities = shop(HiLoColumn)
    const source = await warm(entities)
    const orders = times(200, (order) => ({
      name: `${order}`,
      lines: times(5, (line) => ({ name: `${order}.${line}` })),
    }))

    expect(await source.record(() => source.manager.save(entities.Order, orders))).toHaveLength(2)

    const stored = await source.manager.find(entities.Line, { order: { id: 'ASC' } })
    expect(stored.map(({ id, orderId, name }) => [id, orderId, name])).toEqual(
      orders.flatMap((order) => order.lines.map(({ id, name }) => [id, order.id, name])),
    )
  })

  it('saves 1,200 self-referencing rows in one statement, children first or not', async () => {
    const { Node } = nodes(HiLoColumn)
    const source = await warm({ Node })
    const all = times(1200, (index) => make(Node, { name: `${index}` }))
    all.forEach((node, index) => (node.parent = index > 0 ? all[(index - 1) >> 1] : null))

    expect(await source.record(() => source.manager.save(all.toReversed()))).toHaveLength(1)

    const stored = await source.manager.find(Node, { loadRelationIds: { relations: ['parent'] } })
    expect(new Map(stored.map(({ id, parent }) => [id, parent]))).toEqual(
      new Map(all.map(({ id, parent }) => [id, parent?.id ?? null])),
    )
  })

  it('sends no more for one row than stock does', async () => {
    const entities = shop(HiLoColumn)
    const source = await warm(entities)
    const { manager } = source
    const row = (name) => [entities.Customer, { name }] as const
    expect(await source.record(() => manager.save(...row('saved')))).toHaveLength(1)
    expect(await source.record(() => manager.insert(...row('inserted')))).toHaveLength(1)
    expect(await source.record(() => manager.upsert(...row('new'), ['name']))).toHaveLength(1)
    const rows = times(3, (index) => ({ name: `new ${index}` }))
    expect(
      await source.record(() => manager.upsert(entities.Customer, rows, ['name'])),
    ).toHaveLength(1)
  })

  it('stores every reference of a random graph, with ids assigned ahead or not', async () => {
    const { Node } = nodes(HiLoColumn, { cascade: false })
    const { manager } = await stage.fresh({ Node })
    const link = fc.option(fc.nat(7))
    const graph = fc.array(fc.tuple(link, link, fc.constantFrom('filled', 'assigned', 'taken')), {
      minLength: 1,
      maxLength: 8,
    })
    const property = fc.asyncProperty(graph, async (shape) => {
      const all = shape.map(() => make(Node, { name: 'node' }))
      for (const [index, [parent, friend, how]] of shape.entries()) {
        Object.assign(all[index], { parent: all[parent] ?? null, friend: all[friend] ?? null })
        if (how === 'assigned') await getHiLo(manager).assign(all[index])
        if (how === 'taken') all[index].id = await getHiLo(manager).key(Node).next()
      }
      await manager.save(all)
      const stored = await manager.query(
        `SELECT * FROM nodes WHERE id IN (${all.map(({ id }) => id)})`,
      )
      expect(new Map(stored.map((row) => [row.id, [row.parentId, row.friendId]]))).toEqual(
        new Map(
          all.map(({ id, parent, friend }) => [id, [parent?.id ?? null, friend?.id ?? null]]),
        ),
      )
    })
    await fc.assert(property, { seed: 1, numRuns: 30 })
  })

  it('splits a save that is too large for one statement', async () => {
    const { Event } = events(HiLoColumn)
    const source = await stage.fresh({ Event })
    const rows =
      stage.database.dialect === 'mysql'
        ? times(300, (index) => ({ name: `e${index}`, note: 'x'.repeat(60_000) }))
        : times(17_000, (index) => ({ name: `e${index}`, note: 'n', weight: 1, version: 1 }))

    const statements = await source.record(() => source.manager.save(Event, rows))

    expect(statements.filter((sql) => sql.startsWith('INSERT')).length).toBeGreaterThan(1)
    const stored = await source.query('SELECT id, name FROM events ORDER BY id')
    expect(rows.map(({ id, name }) => `${id} ${name}`).join()).toBe(
      stored.map(({ id, name }) => `${id} ${name}`).join(),
    )
  })

  it('shows the id to listeners and subscribers, and stores one that a listener sets', async () => {
    @Entity('pages')
    class Page {
      @HiLoColumn() id: number
      @Column('varchar') slug: string
      @BeforeInsert() async name() {
        if (this.slug === 'own id') this.id = 500
        else this.slug = `page-${this.id}`
      }
    }
    const source = await stage.fresh({ Page })
    const seen = []
    source.subscribers.push({
      beforeInsert: ({ entity }) => void seen.push(['before', entity.id]),
      afterInsert: ({ entity }) => void seen.push(['after', entity.id]),
    })

    await source.manager.save([make(Page), make(Page)])
    expect(seen).toEqual([
      ['before', 1],
      ['before', 2],
      ['after', 1],
      ['after', 2],
    ])
    await source.manager.save(make(Page, { slug: 'own id' }))
    await source.manager.delete(Page, 500)
    await source.manager.insert(Page, make(Page, { slug: 'own id' }))

    expect(seen.slice(4).map(([, id]) => id)).toEqual([500, 500, 500, 500])
    expect(await source.query('SELECT id, slug FROM pages ORDER BY id')).toEqual([
      { id: 1, slug: 'page-1' },
      { id: 2, slug: 'page-2' },
      { id: 500, slug: 'own id' },
    ])
  })

  it("passes ids through the key's transformer, but not foreign keys", async () => {
    const transformer = { from: (id) => id && `T-${id}`, to: (id) => id && Number(id.slice(2)) }
    @Entity('tickets')
    class Ticket {
      @HiLoColumn({ transformer }) id: string
      @Column('int', { default: 7 }) weight: number
      @ManyToOne(() => Ticket) blocker
    }
    const { manager } = await stage.fresh({ Ticket }, { blockSize: 1 })
    const [a, b, c] = times(3, () => make(Ticket))
    Object.assign(a, { blocker: b })
    Object.assign(b, { blocker: a })
    Object.assign(c, { blocker: c })

    await manager.save([a, b, await getHiLo(manager).assign(c)])

    expect([a, b, c].map(({ id, weight }) => [id, weight])).toEqual([
      ['T-2', 7],
      ['T-3', 7],
      ['T-1', 7],
    ])
    const stored = await manager.query('SELECT * FROM tickets ORDER BY id')
    expect(stored.map(({ id, blockerId }) => [id, blockerId])).toEqual([
      [1, 1],
      [2, 3],
      [3, 2],
    ])
  })

  it('saves a tree whose new parent comes after its child', async () => {
    const { Category } = trees(HiLoColumn, 'closure-table')
    const { manager } = await stage.fresh({ Category })
    const parent = make(Category, { name: 'parent' })
    await manager.save([make(Category, { name: 'child', parent }), parent])
    expect(await manager.getTreeRepository(Category).countDescendants(parent)).toBe(2)
  })

  it('inserts an assigned entity with no SELECT, and then updates it as usual', async () => {
    const entities = shop(HiLoColumn)
    const source = await warm(entities)
    const { manager } = source
    const [tag, kept] = await getHiLo(manager).assign(entities.Tag, [{ name: 'new' }, { id: 9 }])
    expect([tag.id, kept.id]).toEqual([2, 9])

    expect(await source.record(() => manager.save(entities.Tag, tag))).toHaveLength(1)
    await manager.save(entities.Tag, Object.assign(tag, { name: 'renamed' }))

    expect(await manager.query('SELECT id, name FROM tags')).toEqual([{ id: 2, name: 'renamed' }])
  })

  it('never updates a row that someone else stored with a filled or assigned id', async () => {
    const entities = shop(HiLoColumn)
    const { manager } = await warm(entities)
    const assigned = await getHiLo(manager).assign(make(entities.Tag, { name: 'assigned' }))
    const filled = make(entities.Tag, { name: 'filled' })
    await stage.database.query(`INSERT INTO tags (id, name) VALUES (2, 'theirs'), (3, 'theirs')`)

    expect((await failureOf(manager.save(filled))).name).toBe('QueryFailedError')
    expect((await failureOf(manager.save(assigned))).name).toBe('QueryFailedError')
    await manager.save(filled)

    const stored = await manager.query('SELECT name FROM tags ORDER BY id')
    expect(stored.map(({ name }) => name)).toEqual(['theirs', 'theirs', 'filled'])
  })

  it("saves an object again after a rollback without touching another's row", async () => {
    const entities = shop(HiLoColumn)
    const { manager } = await stage.fresh(entities)
    const other = await stage.open(entities)
    const tags = ['saved', 'inserted'].map((name) => make(entities.Tag, { name }))
    await failureOf(
      manager.transaction(async (outer) => {
        await outer.transaction((inner) => inner.save(tags[0]))
        await outer.insert(entities.Tag, tags[1])
        throw new Error('changed my mind')
      }),
    )
    await other.manager.save(
      entities.Tag,
      times(2, () => ({ name: 'theirs' })),
    )

    await manager.upsert(entities.Tag, tags[1], ['id'])
    await manager.save(tags)

    const stored = await manager.query('SELECT name FROM tags ORDER BY name')
    expect(stored.map(({ name }) => name)).toEqual(['inserted', 'saved', 'theirs', 'theirs'])
  })

  it('keeps an id that the application asked for across a rollback', async () => {
    const entities = shop(HiLoColumn)
    const { manager } = await stage.fresh(entities)
    const ids = getHiLo(manager)
    const assigned = await ids.assign(make(entities.Tag, { name: 'assigned' }))
    const taken = make(entities.Tag, { id: await ids.key(entities.Tag).next(), name: 'taken' })
    await failureOf(
      manager.transaction(async (tx) => {
        await tx.save([assigned, taken])
        throw new Error('changed my mind')
      }),
    )
    await manager.save([assigned, taken])
    expect(await manager.query('SELECT id, name FROM tags ORDER BY id')).toEqual([
      { id: 1, name: 'assigned' },
      { id: 2, name: 'taken' },
    ])
  })

  it('gives one save after another the ids that autoincrement would', async () => {
    const entities = shop(HiLoColumn)
    const { manager } = await stage.fresh(entities, { maxAgeMs: Infinity })
    const ids = []
    while (ids.length < 60) ids.push((await manager.save(entities.Tag, { name: 'tag' })).id)
    expect(ids).toEqual(times(60, (index) => index + 1))
  })

  it('completes 30 concurrent saves on a pool of one', async () => {
    const entities = shop(HiLoColumn)
    const { manager } = await stage.fresh(entities, {}, { poolSize: 1 })
    const saved = await Promise.all(times(30, () => manager.save(entities.Tag, { name: 'tag' })))
    const stored = await manager.query('SELECT id FROM tags ORDER BY id')
    expect(saved.map(({ id }) => id).toSorted((a, b) => a - b)).toEqual(stored.map(({ id }) => id))
    expect(stored).toHaveLength(30)
  })

  it('takes over unmarked keys with all, except those excluded', async () => {
    const entities = shop(PrimaryGeneratedColumn)
    const source = await stage.fresh(entities, { all: true, exclude: ['tags'] })
    const seen = {}
    source.subscribers.push({
      beforeInsert: ({ entity, metadata }) => void (seen[metadata.name] = entity?.id),
    })
    await source.manager.save([
      make(entities.Order, { name: 'o' }),
      make(entities.Tag, { name: 't' }),
    ])
    expect(seen).toEqual({ Order: 1, Tag: undefined })
  })
})
