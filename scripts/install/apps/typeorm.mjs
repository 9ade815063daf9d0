import { DataSource, EntitySchema } from 'typeorm'
import { load, options, report, url } from './both-builds.mjs'

const builds = await load('@hilokit/typeorm')
const Order = new EntitySchema({
  name: 'orders',
  columns: { id: builds[0].hiloColumn(), receipt: { type: 'text' } },
})
const root = builds[1].hilo(new DataSource({ type: 'postgres', url, entities: [Order] }), options)
await root.initialize()

const insert = async () => (await root.manager.save(Order, { receipt: 'none' })).id
await report(builds, { root, target: Order, insert })
await root.destroy()
