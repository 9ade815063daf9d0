// A process that draws a great many ids, or from a great many tables, and weighs its own heap.

import type { Address } from '../../harness.ts'
import { loadHarness } from '../../load-harness.ts'
import { sourceOf } from '../apps.ts'

export type MemoryRequest =
  | { readonly type: 'draw'; readonly count: number }
  | { readonly type: 'tenants'; readonly from: number; readonly to: number }
  | { readonly type: 'finish' }

const address: Address = JSON.parse(process.argv[2]!)
const harness = await loadHarness(sourceOf('plain', address.dialect))
const app = await harness.open(address, { hilo: { adopt: true }, poolSize: 2 })

async function draw(count: number): Promise<void> {
  const key = app.ids().key('big_items')
  for (let drawn = 0, previous = 0; drawn < count; drawn++) {
    const id = key.tryNext() ?? (await key.next())
    if (id <= previous) throw new Error(`${id} came after ${previous}.`)
    previous = id
  }
}

/** The same name means another table in each transaction, as with a schema per tenant. */
async function visit(tenant: number): Promise<void> {
  const id = await app.transaction(async (tx) => {
    await tx.raw(`SET LOCAL search_path = tenant_${tenant}`)
    return tx.ids().key('items').next()
  })
  if (id !== 1) throw new Error(`Tenant ${tenant}'s first id was ${id}.`)
}

async function obey(request: MemoryRequest): Promise<void> {
  if (request.type === 'draw') await draw(request.count)
  else if (request.type === 'tenants') {
    for (let tenant = request.from; tenant < request.to; tenant++) await visit(tenant)
  } else {
    await app.close()
    process.channel!.unref()
  }
  // Finalizers that the first collection runs leave garbage for the second.
  for (let pass = 0; pass < 2; pass++) await gc!({ type: 'major', execution: 'async' })
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  process.send!(Math.round((heapUsed + arrayBuffers) / 1024))
}

process.on('disconnect', () => process.exit(1))
process.on('message', (request: MemoryRequest) => void obey(request))
process.send!(0)
