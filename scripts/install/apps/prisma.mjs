import { rmSync } from 'node:fs'
import { PrismaLibSql } from '@prisma/adapter-libsql'
import { PrismaClient } from '../dist/generated/client.js'
import { load, options, report } from './both-builds.mjs'

const builds = await load('@hilokit/prisma')
rmSync('both.db', { force: true })
const adapter = new PrismaLibSql({ url: 'file:both.db' })
const root = new PrismaClient({ adapter })
  .$extends(builds[0].hilo({ adapter, ...options }))
  .$extends(builds[1].hilo({ adapter, ...options }))
await root.$executeRaw`CREATE TABLE "Order" (id INTEGER PRIMARY KEY AUTOINCREMENT, receipt TEXT)`

const data = { receipt: 'none' }
const inserts = [
  async () => (await root.order.create({ data })).id,
  async () => (await root.order.createGraph({ data: [data] }))[0].id,
]
await report(builds, { root, target: 'Order', insert: () => inserts.shift()() })
await root.$disconnect()
