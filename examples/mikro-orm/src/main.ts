import { getHiLo, hilo } from '@hilokit/mikro-orm'
import { defineEntity, MikroORM, p } from '@mikro-orm/sqlite'

const Order = defineEntity({
  name: 'Order',
  properties: { id: p.integer().primary(), receipt: p.string().default('none') },
})

const options = { entities: [Order], dbName: ':memory:' }
const orm = await MikroORM.init({ ...options, extensions: [hilo()] })
await orm.schema.create()
const em = orm.em.fork()

// Inserts work as before.
em.create(Order, {})
await em.flush()

// An order can also have its id before it has a row.
const order = await getHiLo(em).assign(em.create(Order, {}))
order.receipt = `receipts/${order.id}.pdf`
await em.flush()

for (const { id, receipt } of await em.fork().findAll(Order)) console.log(`order ${id}: ${receipt}`)
await orm.close()
