import { drizzle } from 'drizzle-orm/node-postgres'
import { pgTable, serial } from 'drizzle-orm/pg-core'
import { load, options, report, url } from './both-builds.mjs'

const builds = await load('@hilokit/drizzle')
const [first, second] = builds
const orders = pgTable('orders', { id: serial().primaryKey().$defaultFn(second.hiloId) })
const root = second.hilo(first.hilo(drizzle(url), options), options)

const inserts = [
  async () => (await root.insert(orders).values({}).returning())[0].id,
  () => second.insertGraph(root, first.newRow(orders, {})),
]
await report(builds, { root, target: orders, insert: () => inserts.shift()() })
await root.$client.end()
