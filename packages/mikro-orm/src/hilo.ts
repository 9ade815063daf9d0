import { HiLoError } from '@hilokit/core'
import { aBoolean, checkOptions, invalidOption, type Check } from '@hilokit/core/adapter'
import type { EventSubscriber, MikroORM } from '@mikro-orm/core'
import { beforeCommit, followSavepoints } from './driver.ts'
import { registeredTwice } from './errors.ts'
import { hookClone } from './inserts/clone.ts'
import { afterFlush, onFlush } from './inserts/flush.ts'
import { hookInsertMany } from './inserts/insert-many.ts'
import { hookQueryBuilder } from './inserts/query-builder.ts'
import { Installation, findInstallation } from './installation.ts'
import { driverOf, wrap, type SqlDriver } from './internals.ts'
import type { MikroOrmOptions } from './options.ts'
import { hookSchemaGenerator } from './schema-generator.ts'

const aPool: Check = (value, name) => {
  if (typeof value === 'object' && value !== null && 'query' in value) return
  throw invalidOption(name, value, 'a pg or mysql2 pool')
}

/**
 * The extension that generates every autoincrement key: `MikroORM.init({ extensions: [hilo()] })`.
 * One can serve several instances, and each gets its own state.
 */
export function hilo(options: MikroOrmOptions = {}): { register(orm: MikroORM): void } {
  checkOptions(options, { all: aBoolean, pool: aPool })
  return {
    register(orm) {
      if (findInstallation(driverOf(orm))) throw registeredTwice()
      const installation = new Installation(orm, options)
      orm.config.set('subscribers', [...orm.config.get('subscribers'), subscriber])
      followSavepoints(installation.driver.connection)
      keepErrors(installation.driver)
      hookInsertMany(installation)
      hookQueryBuilder(installation)
      hookClone(installation)
      hookSchemaGenerator(installation, orm.config)
    },
  }
}

/** MikroORM turns whatever fails under a driver call into a DriverException. */
function keepErrors(driver: SqlDriver): void {
  wrap(driver, 'convertException', (convert) => (error) => {
    return error instanceof HiLoError ? error : convert.call(driver, error)
  })
}

/**
 * It has no entity hooks, each of which costs MikroORM two snapshots of every entity, and no state,
 * since another instance may be made from this one's options.
 */
const subscriber: EventSubscriber = {
  onFlush({ em, uow }) {
    const installation = findInstallation(driverOf(em))
    return installation && onFlush(installation, em, uow)
  },
  afterFlush: ({ uow }) => afterFlush(uow),
  beforeTransactionStart({ em, transaction }) {
    // With a transaction, this is a savepoint in it.
    return transaction ? undefined : findInstallation(driverOf(em))?.beforeTransaction()
  },
  beforeTransactionCommit: ({ transaction }) => beforeCommit(transaction),
  afterTransactionStart({ em }) {
    findInstallation(driverOf(em))?.afterBegin()
  },
}
