import { hasSubscribers, subscribe, unsubscribe } from 'node:diagnostics_channel'
import { readFileSync } from 'node:fs'
import { startProxy } from '@hilokit/conformance/databases'
import { describeEach } from '@hilokit/conformance/databases/vitest'
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics'
import { expect, it, onTestFinished, vi } from 'vitest'
import { recordHiLoMetrics } from '../examples/opentelemetry.ts'
import { allFour, fenced, servers, useDatabase } from './support.ts'

function listen(kind) {
  const events = []
  const listener = (event) => events.push(event)
  subscribe(`hilokit:${kind}`, listener)
  onTestFinished(() => void unsubscribe(`hilokit:${kind}`, listener))
  return events
}

class Reader extends MetricReader {
  async onShutdown() {}
  async onForceFlush() {}
}

describeEach(allFour, (name) => {
  const { sql, createTable, app } = useDatabase(name)

  it('publishes a reservation and a wait, and nothing for ids from memory', async () => {
    await createTable()
    const [reservations, waits] = [listen('reservation'), listen('wait')]
    const orders = app({ adopt: true, blockSize: 100 }).key('orders')
    await orders.take(2)
    await orders.take(5)
    const event = { name: expect.stringMatching(/\.orders$/), durationMs: expect.any(Number) }
    expect(reservations).toEqual([
      { ...event, source: expect.any(String), count: 100, shared: true },
    ])
    expect(waits).toEqual([{ ...event, count: 2 }])
  })

  it('skips past rows that a generator fell behind, and for a sequence says so', async () => {
    await createTable()
    const ids = app({ adopt: true, blockSize: 1 })
    await ids.insert()
    await sql('INSERT INTO orders (id) VALUES (500)')
    if (name === 'sqlite') await sql('UPDATE sqlite_sequence SET seq = 10')
    const heals = listen('heal')
    expect((await ids.key('orders').take(10)).at(-1)).toBeGreaterThan(500)
    if (name === 'postgres') expect(heals).toMatchObject([{ reason: 'behind' }])
  })
})

describeEach(servers, (name) => {
  const tools = useDatabase(name)

  it('publishes a failed background refill, which is no unhandled rejection', async () => {
    await tools.createTable()
    const proxy = await startProxy(tools.database.url)
    onTestFinished(() => proxy.stop())
    const unhandled = vi.fn()
    process.on('unhandledRejection', unhandled)
    onTestFinished(() => void process.off('unhandledRejection', unhandled))
    const orders = tools.app({ adopt: true, blockSize: 100 }, proxy.url).key('orders')
    await orders.take(101)
    await orders.next()
    const [errors, waits] = [listen('error'), listen('wait')]
    proxy.refuse()
    proxy.reset()
    while (orders.tryNext() !== undefined);
    await expect
      .poll(() => errors[0], { timeout: 15_000 })
      .toMatchObject({ error: { code: 'CONNECTION_LOST' } })
    expect(waits).toEqual([])
    proxy.restore()
    await expect.poll(() => orders.next(), { timeout: 15_000 }).toBeGreaterThan(100)
    expect(unhandled).not.toHaveBeenCalled()
  })
})

describeEach(fenced, (name) => {
  const { sql, cli, createTable, app } = useDatabase(name)

  it('publishes a lost fence and its repair', async () => {
    await createTable()
    await cli('adopt orders')
    await sql('TRUNCATE orders')
    const heals = listen('heal')
    await app().insert()
    expect(heals.map(({ reason }) => reason)).toEqual(['fence-lost', 'fence-set'])
  })
})

describeEach(['postgres'], (name) => {
  const { sql, app } = useDatabase(name)

  it('the example turns every kind of event into an OpenTelemetry metric', async () => {
    const reader = new Reader()
    const provider = new MeterProvider({ readers: [reader] })
    onTestFinished(() => provider.shutdown())
    const stop = recordHiLoMetrics(provider.getMeter('hilokit'))
    await sql(
      'CREATE TABLE orders (id smallserial PRIMARY KEY)',
      'INSERT INTO orders VALUES (30000)',
    )
    const orders = app().key('orders')
    await orders.take(10)
    await expect(orders.take(5000)).rejects.toMatchObject({ code: 'EXHAUSTED' })
    stop()

    const { metrics } = (await reader.collect()).resourceMetrics.scopeMetrics[0]
    const attributes = { name: 'public.orders' }
    expect(
      Object.fromEntries(metrics.map((each) => [each.descriptor.name, each.dataPoints])),
    ).toMatchObject({
      'hilokit.ids.reserved': [{ attributes, value: 10 }],
      'hilokit.reservation.duration': [{ attributes, value: { count: 1 } }],
      'hilokit.wait.duration': [{ attributes, value: { count: 1 } }],
      'hilokit.heals': [{ attributes: { reason: 'behind' }, value: 1 }],
      'hilokit.errors': [{ attributes: { 'error.type': 'EXHAUSTED' }, value: 1 }],
      'hilokit.range.used': [{ attributes, value: 30_010 / 32_767 }],
    })
    expect(hasSubscribers('hilokit:reservation')).toBe(false)
  })
})

it('the docs show the example as it is tested', () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8')
  expect(read('../../../docs/events.md')).toContain(read('../examples/opentelemetry.ts'))
})
