// Only type-checked: neither the id nor the number is asked for, and both keep their types.

import { defineEntity, EntitySchema, p, type EntityManager } from '@mikro-orm/core'
import { defineSeries, documentNumber, hiloKey } from '../../src/index.ts'

const series = defineSeries({ name: 'invoice', format: '{scope}-{###}' })

const Invoice = defineEntity({
  name: 'Invoice',
  properties: {
    id: hiloKey(p.bigint()),
    branch: p.string(),
    number: documentNumber(p.string().unique(), series, {
      scope: (invoice: { branch: string }) => invoice.branch,
    }),
    copy: documentNumber(p.string(), series, { scope: 'branch' }),
  },
})

export function create(em: EntityManager): { id: bigint; number: string } {
  // @ts-expect-error The other properties are still required.
  em.create(Invoice, {})
  return em.create(Invoice, { branch: 'N' })
}

export const Receipt = new EntitySchema<{ id: number; number: string }>({
  name: 'Receipt',
  properties: {
    id: hiloKey({ type: 'integer' }),
    number: documentNumber({ type: 'string' }, series),
  },
})
