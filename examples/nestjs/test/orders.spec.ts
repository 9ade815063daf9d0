import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Test, type TestingModule } from '@nestjs/testing'
import { AppModule } from '../src/app.module'
import { OrdersService } from '../src/orders.service'

const line = { sku: 'A', quantity: 1 }
let folder: string
let app: TestingModule
let orders: OrdersService

async function boot(): Promise<void> {
  app = await Test.createTestingModule({ imports: [AppModule] }).compile()
  orders = app.get(OrdersService)
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'orders-'))
  process.env.DATABASE_FILE = join(folder, 'orders.db')
  await boot()
}, 60_000)

afterEach(async () => {
  await app.close()
  rmSync(folder, { recursive: true })
})

it('names the receipt after the id', async () => {
  await orders.place([line, line])
  expect(await orders.list()).toMatchObject([
    { id: 1, receipt: 'receipts/1.pdf', lines: [{ id: 1 }, { id: 2 }] },
  ])
})

it('leaves no gap in the invoice numbers when an order fails', async () => {
  await orders.place([line])
  await expect(orders.place([{ sku: 'B', quantity: 0 }])).rejects.toThrow('CHECK')
  await orders.place([line])
  expect(await orders.list()).toMatchObject([
    { invoiceNumber: expect.stringMatching(/^INV-\d{4}-00001$/) },
    { invoiceNumber: expect.stringMatching(/^INV-\d{4}-00002$/) },
  ])
})

it('hands back its unused ids when it shuts down', async () => {
  await orders.place([line])
  await app.close()
  await boot()
  expect((await orders.place([line])).id).toBe(2)
})
