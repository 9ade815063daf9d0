import { expect, it } from 'vitest'
import { describeApps, STRIPE } from './apps.ts'

describeApps(['sqlite'], ({ open }) => {
  it.for(['legacy', 'es'])('fills the key and the number of %s decorators', async (kind) => {
    const { Invoice, create } = await import(`./decorated/${kind}/entities.ts`)
    const { em, rows } = await open([Invoice], { ...STRIPE, all: false })
    create(em)
    await em.flush()
    expect(await rows('invoice')).toEqual([
      { id: 1001, branch: 'N', number: 'N-001', slug: 'invoice-1001' },
    ])
  })
})
