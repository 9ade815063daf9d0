import { getHiLo } from '@hilokit/typeorm'
import { Injectable } from '@nestjs/common'
import { InjectRepository } from '@nestjs/typeorm'
import { Repository } from 'typeorm'
import { Order } from './entities'

export interface NewLine {
  sku: string
  quantity: number
}

@Injectable()
export class OrdersService {
  constructor(@InjectRepository(Order) private readonly orders: Repository<Order>) {}

  async place(lines: NewLine[]): Promise<Order> {
    const order = this.orders.create({
      lines: lines.map(({ sku, quantity }) => ({ sku, quantity })),
    })
    await getHiLo(this.orders).assign(order)
    order.receipt = `receipts/${order.id}.pdf`
    // The invoice number is taken in this save's transaction, so a failed order uses none up.
    return this.orders.save(order)
  }

  list(): Promise<Order[]> {
    return this.orders.find({ relations: { lines: true }, order: { invoiceNumber: 'ASC' } })
  }
}
