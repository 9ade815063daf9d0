import type { HiLoOptions, Mysql2Client, PgPool } from '@hilokit/core'

export interface MikroOrmOptions extends HiLoOptions {
  /** False takes over only the marked keys, and those that `include` names. Default: true. */
  readonly all?: boolean | undefined
  /** The pool behind a Kysely instance or dialect in `driverOptions`. SQLite needs none. */
  readonly pool?: PgPool | Mysql2Client | undefined
}
