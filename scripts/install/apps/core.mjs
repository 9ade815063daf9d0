import pg from 'pg'
import { load, options, url } from './both-builds.mjs'

const [first, second] = await load('@hilokit/core')
const client = new pg.Client(url)
await client.connect()
const handles = [
  first.createHiLo(second.fromPg(client), options),
  second.createHiLo(first.fromPg(client), options),
]
const series = first.defineSeries({ name: 'invoice', format: 'INV-{#}' })

const ids = []
for (const handle of handles) ids.push(await handle.key('orders').next())

const numbers = []
await client.query('BEGIN')
for (const handle of handles) numbers.push(await handle.in(client).nextNumber(series))
await client.query('COMMIT')

// Many of these fall in one millisecond, where only a shared generator keeps them in order.
const guids = Array.from({ length: 1000 }, (_, index) => (index % 2 ? first : second).timedGuid())
const guidsRise = guids.every((guid, index) => index === 0 || guid > guids[index - 1])

console.log(JSON.stringify({ ids, numbers, guidsRise }))
for (const handle of handles) await handle.stop()
await client.end()
