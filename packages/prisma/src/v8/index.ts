export * from '@hilokit/core'
export { getHiLo } from './handle.ts'
export { hilo } from './hilo.ts'
