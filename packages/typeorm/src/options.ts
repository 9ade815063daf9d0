import type { HiLoOptions } from '@hilokit/core'
import { aBoolean, type Check } from '@hilokit/core/adapter'

export interface TypeOrmHiLoOptions extends HiLoOptions {
  /** Take over every autoincrement primary key, marked or not. `include` takes over only some. */
  readonly all?: boolean | undefined
}

export const OWN_OPTIONS: Readonly<Record<string, Check>> = { all: aBoolean }
