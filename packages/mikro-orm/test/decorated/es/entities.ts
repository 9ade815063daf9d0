import type { EntityManager, Opt } from '@mikro-orm/core'
import { BeforeCreate, Entity, Property } from '@mikro-orm/decorators/es'
import { DocumentNumber, HiLoPrimaryKey } from '../../../src/es.ts'
import { defineSeries } from '../../../src/index.ts'

const series = defineSeries({ name: 'invoice', format: '{scope}-{###}' })

@Entity()
export class Invoice {
  @HiLoPrimaryKey({ type: 'integer' })
  id!: number

  @Property({ type: 'string' })
  branch!: string

  @DocumentNumber(series, { scope: (invoice: Invoice) => invoice.branch, unique: true })
  number!: Opt<string>

  @Property({ type: 'string' })
  slug: Opt<string> = ''

  @BeforeCreate()
  setSlug(): void {
    this.slug = `invoice-${this.id}`
  }
}

export const create = (em: EntityManager): Invoice => em.create(Invoice, { branch: 'N' })
