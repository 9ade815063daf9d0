import { readFileSync } from 'node:fs'
import postgres from '@prisma/orm-postgres/runtime'
import { load, options, report, url } from './both-builds.mjs'

const builds = await load('@hilokit/prisma/v8')
const contract = JSON.parse(readFileSync('contract.json', 'utf8'))
// Making a middleware is what hooks Prisma, so both builds make one.
const [, middleware] = builds.map(({ hilo }) => hilo(options))
const root = postgres({ contract, url, middleware: [middleware] })

const { Order } = root.orm.public
const insert = async () => (await Order.create({ receiptPath: 'none' })).id
await report(builds, { root, target: Order, insert })
await root.close()
