import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import postgres from '@prisma/orm-postgres/runtime'
import { optionsFor, POOL_SIZE, type App, type Target } from '../app.ts'
import { item, order, times, wideRow } from '../rows.ts'
import { generated } from './prisma-schema.ts'

/** The part in use of a client whose contract is emitted when the benchmark starts. */
interface Model {
  first(): Promise<unknown>
  create(data: object): Promise<unknown>
  createAndCount(data: object[]): Promise<unknown>
  upsert(args: { create: object; update: object; conflictOn: string[] }): Promise<unknown>
}

interface Client {
  readonly orm: { readonly public: Record<'Item' | 'Wide' | 'Order', Model> }
  transaction(work: (tx: Client) => Promise<unknown>): Promise<unknown>
  close(): Promise<void>
}

export async function open(target: Target): Promise<App> {
  const hilokit = target.keys === 'hilokit' ? await import('@hilokit/prisma/v8') : undefined
  const db = postgres({
    contract: JSON.parse(await readFile(join(generated, 'contract.json'), 'utf8')),
    url: target.url,
    poolOptions: { max: POOL_SIZE },
    verifyContractSignature: false,
    middleware: hilokit ? [hilokit.hilo(optionsFor(target))] : [],
  }) as unknown as Client
  const { Item, Wide, Order } = db.orm.public
  return {
    operations: {
      connect: () => Wide.first(),
      insert: () => Item.create(item()),
      transaction: () => db.transaction((tx) => tx.orm.public.Item.create(item())),
      async upsert() {
        const args = { create: item(), update: { quantity: 2 }, conflictOn: ['label'] }
        await Item.upsert(args)
        await Item.upsert(args)
      },
      bulk: (size) => Item.createAndCount(times(size, item)),
      wide: (size) => Wide.createAndCount(times(size, wideRow)),
      order(lineCount) {
        const { label, lines } = order(lineCount)
        return Order.create({ label, lines: (related: Model) => related.create(lines) })
      },
    },
    close: () => db.close(),
  }
}
