import { rmSync } from 'node:fs'
import { getHiLo, hilo } from '@hilokit/prisma'
import { PrismaLibSql } from '@prisma/adapter-libsql'
import { PrismaClient } from './generated/client.js'

rmSync('example.db', { force: true })
const adapter = new PrismaLibSql({ url: 'file:example.db' })
const prisma = new PrismaClient({ adapter }).$extends(hilo({ adapter }))

// In an application, `prisma migrate` makes the tables.
await prisma.$executeRaw`
  CREATE TABLE "Order" (id INTEGER PRIMARY KEY AUTOINCREMENT, receipt TEXT NOT NULL)`
await prisma.$executeRaw`
  CREATE TABLE "Line" (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sku TEXT NOT NULL,
    orderId INTEGER NOT NULL REFERENCES "Order"
  )`

// Inserts work as before.
await prisma.order.create({ data: { receipt: 'none' } })

// An order can also have its id before it has a row.
const id = await getHiLo(prisma).key('Order').next()
await prisma.order.create({ data: { id, receipt: `receipts/${id}.pdf` } })

for (const { id, receipt } of await prisma.order.findMany()) console.log(`order ${id}: ${receipt}`)

// Nested creates take one INSERT for each table, however many orders there are.
const [order] = await prisma.order.createGraph({
  data: [{ receipt: 'none', lines: { create: [{ sku: 'A' }, { sku: 'B' }] } }],
})
console.log(`order ${order.id} has lines ${order.lines.create.map(({ id }) => id).join(' and ')}`)

await prisma.$disconnect()
