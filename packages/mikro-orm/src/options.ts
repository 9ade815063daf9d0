import type { HiLoOptions, Mysql2Client, PgPool } from '@hilokit/core'
import { aBoolean, invalidOption, type Check } from '@hilokit/core/adapter'

export interface MikroOrmHiLoOptions extends HiLoOptions {
  /** False takes over only the marked keys, and those that `include` names. Default: true. */
  readonly all?: boolean | undefined
  /** The pool behind a Kysely instance or dialect in `driverOptions`. SQLite needs none. */
  readonly pool?: PgPool | Mysql2Client | undefined
}

const aPool: Check = (value, name) => {
  if (typeof value === 'object' && value !== null && 'query' in value) return
  throw invalidOption(name, value, 'a pg or mysql2 pool')
}

export const OWN_OPTIONS: Readonly<Record<string, Check>> = { all: aBoolean, pool: aPool }
