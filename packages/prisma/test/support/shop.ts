import { createDatabase } from '@hilokit/conformance/databases'
import { describeEach } from '@hilokit/conformance/databases/vitest'
import { afterAll, afterEach, beforeAll, beforeEach, describe } from 'vitest'
import { hilo } from '../../src/index.ts'
import { adapters, clientClass, matrix } from './adapters.ts'
import { createShopTables, emptyShopTables } from './shop-tables.ts'

/** Lists what reaches the driver adapter, below hilokit. */
export function record(factory, statements) {
  const listen = (queryable) => {
    for (const method of ['queryRaw', 'executeRaw']) {
      const original = queryable[method].bind(queryable)
      queryable[method] = (query) => (statements.push(query.sql), original(query))
    }
    return queryable
  }
  const connect = factory.connect.bind(factory)
  factory.connect = async () => {
    const adapter = listen(await connect())
    const startTransaction = adapter.startTransaction.bind(adapter)
    adapter.startTransaction = async (level) => listen(await startTransaction(level))
    return adapter
  }
  return factory
}

/** Declares a suite for each driver adapter and database, with the shop's tables empty in each test. */
export function describeShops(suite, drivers = matrix) {
  for (const [driver, names] of Object.entries(drivers)) {
    describe(driver, () => describeEach(names, (name) => suite(useShop(driver, name))))
  }
}

function useShop(driver, name) {
  const clients = []
  const shop = {
    driver,
    server: name,
    dialect: name === 'mariadb' ? 'mysql' : name,
    database: undefined,
    statements: [],
    /** The statements since the last call, less those that begin and end transactions. */
    sent: () =>
      shop.statements
        .splice(0)
        .filter((sql) => !/^(BEGIN|COMMIT|ROLLBACK|SAVEPOINT|RELEASE)/.test(sql)),
    adapter: async (options) =>
      record(await adapters[driver](shop.database, options), shop.statements),
    async stock(adapter, options = {}) {
      const PrismaClient = await clientClass(`shop-${shop.dialect}`)
      const transactionOptions = { maxWait: 60_000, timeout: 60_000 }
      const client = new PrismaClient({
        adapter: adapter ?? (await shop.adapter()),
        transactionOptions,
        ...options,
      })
      clients.push(client)
      return client
    },
    async open(options = {}, clientOptions = {}) {
      const adapter = await shop.adapter()
      return (await shop.stock(adapter, clientOptions)).$extends(shop.hilo(adapter, options))
    },
    hilo: (adapter, options) => hilo({ adapter, adopt: shop.dialect === 'mysql', ...options }),
  }
  beforeAll(async () => {
    shop.database = await createDatabase(name)
    await createShopTables(shop.database)
  })
  beforeEach(async () => {
    shop.statements.length = 0
    await emptyShopTables(shop.database)
  })
  afterEach(() => Promise.all(clients.splice(0).map((client) => client.$disconnect())))
  afterAll(() => shop.database.drop())
  return shop
}
