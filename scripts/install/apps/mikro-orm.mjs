import { defineEntity, MikroORM, p } from '@mikro-orm/sqlite'
import { load, options, report } from './both-builds.mjs'

const builds = await load('@hilokit/mikro-orm')
const Order = defineEntity({ name: 'Order', properties: { id: builds[0].hiloKey(p.integer()) } })
const open = ({ hilo }) =>
  MikroORM.init({
    entities: [Order],
    dbName: ':memory:',
    extensions: [hilo({ ...options, all: false })],
  })
// Each instance hooks the query builder's class, which they share.
const other = await open(builds[0])
const root = await open(builds[1])
await root.schema.create()

const em = root.em.fork()
const inserts = [
  async () => {
    const order = em.create(Order, {})
    await em.flush()
    return order.id
  },
  async () => (await em.qb(Order).insert({}).execute('run')).row.id,
]
await report(builds, { root, target: Order, insert: () => inserts.shift()() })
await Promise.all([root.close(), other.close()])
