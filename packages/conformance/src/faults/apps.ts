import type { Dialect } from '../databases/names.ts'
import type { HarnessSource } from '../harness.ts'

export const appNames = ['typeorm', 'prisma', 'drizzle', 'mikro-orm', 'plain'] as const
export type AppName = (typeof appNames)[number]

const DRIVERS = { postgres: 'pg', mysql: 'mysql2', sqlite: 'better-sqlite3' }

/** The adapters depend on this package, so their harnesses are reached by path. */
function inPackage(path: string): string {
  return new URL(`../../../${path}`, import.meta.url).href
}

export function sourceOf(app: AppName, dialect: Dialect): HarnessSource {
  const driver = DRIVERS[dialect]
  const [directory, name, ...args] = {
    plain: ['conformance', 'plainHarness', driver],
    typeorm: ['typeorm', 'typeormHarness', '1'],
    prisma: ['prisma', 'prismaHarness', dialect === 'mysql' ? 'mariadb' : driver],
    drizzle: ['drizzle', 'drizzleHarness', driver],
    'mikro-orm': ['mikro-orm', 'harness'],
  }[app]
  return { url: inPackage(`${directory}/test/harness.ts`), name: name!, args }
}

export async function generatePrismaClients(): Promise<void> {
  const { default: generate } = await import(inPackage('prisma/test/support/generate.ts'))
  await generate()
}
