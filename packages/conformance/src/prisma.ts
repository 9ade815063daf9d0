import { execFile } from 'node:child_process'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { promisify } from 'node:util'

/** Runs `prisma generate` offline, with the Prisma of the package that the schema file is in. */
export async function generatePrismaClient(schema: string): Promise<void> {
  const cli = createRequire(schema).resolve('prisma/build/index.js')
  // The CLI would download its migration engine, which `generate` never runs.
  const offline = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' }
  await promisify(execFile)(process.execPath, [cli, 'generate', '--schema', schema], {
    cwd: dirname(schema),
    env: { ...process.env, ...offline },
  })
}
