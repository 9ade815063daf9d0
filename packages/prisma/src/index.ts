export * from '@hilokit/core'
export type { CreatedGraph } from './graph/types.ts'
export { getHiLo, type PrismaModel } from './handle.ts'
export { hilo, type HiLoExtension, type PrismaHiLoOptions } from './hilo.ts'
