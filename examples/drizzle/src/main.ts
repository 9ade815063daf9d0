import { PGlite } from '@electric-sql/pglite'
import { getHiLo, hilo, hiloId, insertGraph, newRow } from '@hilokit/drizzle'
import { integer, pgTable, serial, text } from 'drizzle-orm/pg-core'
import { drizzle } from 'drizzle-orm/pglite'

const orders = pgTable('orders', {
  id: serial().primaryKey().$defaultFn(hiloId),
  receipt: text().notNull(),
})
const lines = pgTable('lines', {
  id: serial().primaryKey().$defaultFn(hiloId),
  orderId: integer('order_id').notNull(),
  sku: text().notNull(),
})

const client = new PGlite()
const db = hilo(drizzle(client))

// In an application, drizzle-kit makes the tables.
await client.exec(`
  CREATE TABLE orders (id serial PRIMARY KEY, receipt text NOT NULL);
  CREATE TABLE lines (id serial PRIMARY KEY, order_id int NOT NULL REFERENCES orders, sku text NOT NULL);
`)

// Inserts work as before.
await db.insert(orders).values({ receipt: 'none' })

// An order can also have its id before it has a row.
const id = await getHiLo(db).key(orders).next()
await db.insert(orders).values({ id, receipt: `receipts/${id}.pdf` })

for (const { id, receipt } of await db.select().from(orders)) console.log(`order ${id}: ${receipt}`)

// New rows can point at each other, and take one INSERT for each table.
const order = newRow(orders, { receipt: 'none' })
const ids = await insertGraph(db, {
  order,
  lines: ['A', 'B'].map((sku) => newRow(lines, { orderId: order.id, sku })),
})
console.log(`order ${ids.order} has lines ${ids.lines.join(' and ')}`)

await getHiLo(db).stop()
await client.close()
