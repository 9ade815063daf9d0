import { defineSeries, DocumentNumber, HiLoColumn } from '@hilokit/typeorm'
import { Check, Column, Entity, ManyToOne, OneToMany, type Relation } from 'typeorm'

const invoices = defineSeries({ name: 'invoice', format: 'INV-{YYYY}-{#####}', timeZone: 'UTC' })

@Entity()
export class Order {
  @HiLoColumn() id!: number
  @DocumentNumber(invoices, { unique: true }) invoiceNumber!: string
  @Column() receipt!: string
  @OneToMany(() => OrderLine, (line) => line.order, { cascade: true }) lines!: OrderLine[]
}

@Entity()
@Check('quantity > 0')
export class OrderLine {
  @HiLoColumn() id!: number
  @Column() sku!: string
  @Column() quantity!: number
  @ManyToOne(() => Order, (order) => order.lines) order!: Relation<Order>
}
