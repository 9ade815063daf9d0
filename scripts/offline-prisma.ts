/** Keeps Prisma's CLI from downloading its migration engine, which `generate` never runs. */
export const offlinePrisma = {
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  CHECKPOINT_DISABLE: '1',
}
