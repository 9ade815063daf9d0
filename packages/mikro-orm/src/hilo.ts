import { aBoolean, checkOptions, invalidOption, type Check } from '@hilokit/core/adapter'
import type { MikroORM } from '@mikro-orm/core'
import { registeredTwice } from './errors.ts'
import { installHooks } from './hooks.ts'
import { findInstallation, Installation } from './installation.ts'
import { driverOf } from './internals.ts'
import type { MikroOrmOptions } from './options.ts'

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
      installHooks(new Installation(orm, options), orm.config)
    },
  }
}
