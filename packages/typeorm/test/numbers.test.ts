import {
  BeforeInsert,
  Column,
  Entity,
  EntitySchema,
  ManyToOne,
  PrimaryGeneratedColumn,
} from 'typeorm'
import { expect, it } from 'vitest'
import { connectionOf } from '../src/driver.ts'
import { defineSeries, DocumentNumber, documentNumber, getHiLo, HiLoColumn } from '../src/index.ts'
import { failureOf, make, onEachDatabase, times } from './support.ts'

const invoices = defineSeries({ name: 'invoice', format: '{scope}-{YYYY}-{##}' })
const receipts = defineSeries({ name: 'receipt', format: 'R{#}' })

@Entity('invoices')
class Invoice {
  @HiLoColumn() id: number
  @DocumentNumber(invoices, {
    scope: (invoice: Invoice) => invoice.branch,
    date: (invoice: Invoice) => invoice.issued,
    unique: true,
    length: 40,
  })
  number: string
  @Column('varchar') branch: string
  @Column('varchar') issued: string
  @Column('varchar', { unique: true, nullable: true }) reference: string
  @BeforeInsert() setDefaults() {
    this.branch ??= 'A'
    this.issued ??= '2027-03-01'
  }
}

@Entity('payments')
class Payment {
  @PrimaryGeneratedColumn() id: number
  @DocumentNumber(receipts) number: string
  @ManyToOne(() => Invoice, { cascade: true }) invoice: Invoice
}

const Voucher = new EntitySchema({
  name: 'vouchers',
  columns: {
    id: { type: Number, primary: true, generated: true },
    number: documentNumber(receipts, { name: 'voucher_number' }),
  },
})

it('refuses a bad series or option where the column is declared', () => {
  expect(() => DocumentNumber('INV-{#}')).toThrow(/series/)
  expect(() => documentNumber(receipts, { scope: 7 })).toThrow(/scope/)
})

onEachDatabase((stage) => {
  const start = async () => (await stage.fresh({ Invoice, Payment, Voucher })).manager
  const stored = async (manager) =>
    (await manager.find(Invoice, { order: { number: 'ASC' } })).map(({ number }) => number)

  it('numbers documents by the scope and date that they have after the listeners', async () => {
    const manager = await start()
    const all = [{}, { branch: 'B' }, { issued: '2026-12-31' }, { number: 'OLD-1' }, {}].map(
      (values) => make(Invoice, values),
    )
    await manager.save(all)
    all[0].reference = 'changed'
    await manager.save(all)

    const numbers = ['A-2027-01', 'B-2027-01', 'A-2026-01', 'OLD-1', 'A-2027-02']
    expect(all.map(({ number }) => number)).toEqual(numbers)
    expect(await stored(manager)).toEqual(numbers.toSorted())
  })

  it('numbers cascades, entity schemas and every kind of insert, in a transaction', async () => {
    const manager = await start()
    const payment = await manager.save(make(Payment, { invoice: make(Invoice) }))
    await manager.save(Voucher, {}, { transaction: false, listeners: false })
    await manager.insert(Voucher, [{}, {}])
    await manager
      .createQueryBuilder()
      .insert()
      .into(Invoice, ['branch', 'issued'])
      .values(make(Invoice))
      .execute()

    expect([payment.number, payment.invoice.number]).toEqual(['R1', 'A-2027-01'])
    expect(await stored(manager)).toEqual(['A-2027-01', 'A-2027-02'])
    const vouchers = await manager.find(Voucher, { order: { id: 'ASC' } })
    expect(vouchers.map(({ number }) => number)).toEqual(['R2', 'R3', 'R4'])
  })

  it('takes the number off an entity whose save failed or was rolled back', async () => {
    const manager = await start()
    const [kept, failed, undone, nested] = ['x', 'x', 'y', 'z'].map((reference) =>
      make(Invoice, { reference }),
    )
    await manager.save(kept)
    await failureOf(manager.save(failed))
    await failureOf(manager.insert(Invoice, failed))
    await failureOf(
      manager.transaction(async (outer) => {
        await outer.insert(Invoice, undone)
        await outer.transaction((inner) => inner.save(nested))
        throw new Error('changed my mind')
      }),
    )
    expect([kept, failed, undone, nested].map(({ number }) => number)).toEqual([
      'A-2027-01',
      undefined,
      undefined,
      undefined,
    ])

    failed.reference = 'w'
    await manager.save([nested, failed, undone])
    expect(await stored(manager)).toEqual(times(4, (index) => `A-2027-0${index + 1}`))
  })

  it('refuses to commit a number whose row failed, unless a savepoint gave it back', async () => {
    const manager = await start()
    const duplicate = () => make(Invoice, { reference: 'x' })
    await manager.save(duplicate())

    const error = await failureOf(manager.transaction((tx) => failureOf(tx.save(duplicate()))))
    await manager.transaction(async (tx) => {
      await failureOf(tx.transaction((inner) => inner.save(duplicate())))
      await tx.save(make(Invoice))
    })

    expect(error.message).toMatch(/would leave a gap/)
    expect(await stored(manager)).toEqual(['A-2027-01', 'A-2027-02'])
  })

  it('refuses an object that stands for several documents, and uses up no number', async () => {
    const manager = await start()
    const voucher = {}
    for (const method of ['insert', 'save']) {
      const error = await failureOf(manager[method](Voucher, [voucher, voucher]))
      expect(error.message).toMatch(/more than once/)
    }
    expect((await manager.save(Voucher, voucher)).number).toBe('R1')
  })

  if (stage.name === 'mysql') {
    it('shows the core one connection for the whole of a transaction', async () => {
      const manager = await start()
      const seen = new Set()
      const number = async (within) => {
        seen.add(connectionOf(within.queryRunner))
        return (await within.save(Voucher, {})).number
      }
      const numbers = await manager.transaction(async (tx) => [
        await tx.transaction(number),
        ...(await Promise.all([
          number(tx.getRepository(Voucher).manager),
          getHiLo(tx.queryRunner).nextNumber(receipts),
        ])),
      ])
      expect(numbers.toSorted()).toEqual(['R1', 'R2', 'R3'])
      expect([...seen]).toEqual([expect.any(Object)])
    })
  }

  it('refuses an upsert that could burn a number', async () => {
    const manager = await start()
    const error = await failureOf(
      manager.upsert(Invoice, make(Invoice, { reference: 'x' }), ['reference']),
    )
    await manager.upsert(Invoice, make(Invoice, { reference: 'x', number: 'OWN' }), ['reference'])
    expect(error.code).toBe('ADAPTER_SETUP')
    expect(await stored(manager)).toEqual(['OWN'])
  })

  it('gives concurrent saves and inserts exactly 1..N', async () => {
    const manager = await start()
    await Promise.all(
      times(12, (index) =>
        index % 3 ? manager.save(make(Invoice)) : manager.insert(Invoice, make(Invoice)),
      ),
    )
    expect(await stored(manager)).toEqual(
      times(12, (index) => `A-2027-${String(index + 1).padStart(2, '0')}`),
    )
  })

  it("refuses nextNumber on a query runner that isn't in a transaction", async () => {
    const runner = (await stage.fresh({ Voucher })).createQueryRunner()
    await runner.connect()
    const error = await failureOf(getHiLo(runner).nextNumber(receipts))
    await runner.query('BEGIN')
    const number = await getHiLo(runner).nextNumber(receipts)
    await runner.query('ROLLBACK')
    await runner.release()
    expect([error.code, number]).toEqual(['NOT_IN_TRANSACTION', 'R1'])
  })
})
