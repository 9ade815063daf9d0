import { getHiLo, HiLoColumn } from '@hilokit/typeorm'
import { Column, DataSource, Entity } from 'typeorm'

@Entity()
class Order {
  @HiLoColumn() id!: number // was @PrimaryGeneratedColumn()
  @Column() receipt!: string
}

async function main(): Promise<void> {
  const dataSource = new DataSource({
    type: 'better-sqlite3',
    database: ':memory:',
    entities: [Order],
    synchronize: true,
  })
  await dataSource.initialize()
  const orders = dataSource.getRepository(Order)

  // Inserts work as before.
  await orders.save({ receipt: 'none' })

  // An order can also have its id before it has a row.
  const order = await getHiLo(dataSource).assign(new Order())
  order.receipt = `receipts/${order.id}.pdf`
  await orders.save(order)

  for (const { id, receipt } of await orders.find()) console.log(`order ${id}: ${receipt}`)
  await dataSource.destroy()
}

void main()
