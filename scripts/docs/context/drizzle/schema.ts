import { integer, pgTable, serial, text } from 'drizzle-orm/pg-core'

const id = serial().primaryKey()

export const orders = pgTable('orders', { id, customer: text().notNull() })
export const orderLines = pgTable('order_lines', { id, orderId: integer().notNull(), sku: text() })
export const invoices = pgTable('invoices', { id, tenantId: text(), number: text().notNull() })
