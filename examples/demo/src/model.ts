import { EntitySchema, type EntitySchemaColumnOptions } from 'typeorm'

export interface Order {
  id: number
  customer: string
  createdAt: Date
  lines: Line[]
}

export interface Line {
  id: number
  product: string
  orderId: number
  order: Order
}

export interface Category {
  id: number
  name: string
  parent: Category | null
}

/** The same entities for both sides: only the key's declaration differs. */
export function defineModel(id: EntitySchemaColumnOptions): EntitySchema[] {
  // With no type, TypeORM picks the database's own, as it does for @CreateDateColumn.
  const createdAt = { createDate: true } as EntitySchemaColumnOptions
  const orders = new EntitySchema<Order>({
    name: 'orders',
    columns: { id, customer: { type: String }, createdAt },
    relations: {
      lines: { type: 'one-to-many', target: 'lines', inverseSide: 'order', cascade: true },
    },
  })
  const lines = new EntitySchema<Line>({
    name: 'lines',
    columns: { id, product: { type: String }, orderId: { type: Number } },
    relations: {
      order: { type: 'many-to-one', target: 'orders', inverseSide: 'lines', nullable: false },
    },
  })
  const categories = new EntitySchema<Category>({
    name: 'categories',
    columns: { id, name: { type: String } },
    relations: { parent: { type: 'many-to-one', target: 'categories' } },
  })
  return [orders, lines, categories]
}
