import type { HiLoOptions } from '@hilokit/core'
import type { Check } from '@hilokit/core/adapter'
import type { AdapterFactory } from './drivers/driver-adapter.ts'
import { checkGuids, type GuidOptions } from './guids.ts'

export interface PrismaHiLoOptions extends HiLoOptions, GuidOptions {
  /** The driver adapter that the client was given. */
  readonly adapter: AdapterFactory
}

/** `adapter` is checked once there is a client to compare it with. */
export const OWN_OPTIONS: Readonly<Record<string, Check>> = { adapter: () => {}, guids: checkGuids }
