import { join } from 'node:path'

/** Keeps Prisma's CLI from downloading its migration engine, which `generate` never runs. */
export const offlinePrisma = {
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  CHECKPOINT_DISABLE: '1',
}

/** What Prisma 8's `contract emit` makes of contract.prisma. */
export async function emitContract(): Promise<{ contractJson: string; contractDts: string }> {
  // The helper lives beside Prisma's packages and, like all test code, isn't type-checked.
  const helper = await import(
    new URL('../packages/prisma/test/support/generate.ts', import.meta.url).href
  )
  return helper.emitContract(join(import.meta.dirname, 'contract.prisma'))
}
