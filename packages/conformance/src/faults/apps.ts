import type { Dialect } from '../databases/names.ts'
import type { HarnessSource } from '../harness.ts'

export const appNames = ['typeorm', 'prisma', 'drizzle', 'mikro-orm', 'plain'] as const
export type AppName = (typeof appNames)[number]

const DRIVERS = { postgres: 'pg', mysql: 'mysql2', sqlite: 'better-sqlite3' }

/** The adapters depend on this package, so their harnesses are reached by path. */
function inPackage(path: string): string {
  return new URL(`../../../${path}`, import.meta.url).href
}

/**
 * With or without hilokit, Drizzle 0.45 never gives a pool its connection back after a failed
 * BEGIN. So it runs where connections hold, and 1.0 runs where there are `outages`.
 */
export function sourceOf(app: AppName, dialect: Dialect, outages = false): HarnessSource {
  const driver = DRIVERS[dialect]
  const [directory, name, ...args] = {
    plain: ['conformance', 'plainHarness', driver],
    typeorm: ['typeorm', 'typeormHarness', '1'],
    prisma: ['prisma', 'prismaHarness', dialect === 'mysql' ? 'mariadb' : driver],
    drizzle: ['drizzle', 'drizzleHarness', driver],
    'mikro-orm': ['mikro-orm', 'harness'],
  }[app]
  const aliases = app === 'drizzle' && outages ? { 'drizzle-orm': 'drizzle-orm-1' } : undefined
  return { url: inPackage(`${directory}/test/harness.ts`), name: name!, args, aliases }
}

export async function generatePrismaClients(): Promise<void> {
  const { default: generate } = await import(inPackage('prisma/test/support/generate.ts'))
  await generate()
}
