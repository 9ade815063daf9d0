import { BadRequestException, Body, Controller, Get, Post } from '@nestjs/common'
import type { Order } from './entities'
import { OrdersService, type NewLine } from './orders.service'

function isLine(line: Partial<NewLine> | null): line is NewLine {
  return typeof line?.sku === 'string' && Number.isInteger(line.quantity) && line.quantity! > 0
}

@Controller('orders')
export class OrdersController {
  constructor(private readonly orders: OrdersService) {}

  @Post()
  place(@Body('lines') lines: unknown): Promise<Order> {
    if (!Array.isArray(lines) || !lines.every(isLine))
      throw new BadRequestException('Send { "lines": [{ "sku": "A", "quantity": 1 }] }.')
    return this.orders.place(lines)
  }

  @Get()
  list(): Promise<Order[]> {
    return this.orders.list()
  }
}
