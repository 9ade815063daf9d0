import { randomBytes } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { hilo, hiloColumn } from '@hilokit/typeorm'
import { AbstractLogger, DataSource, type DataSourceOptions } from 'typeorm'
import { defineModel } from './model.ts'

/** Counts the statements that TypeORM sends, apart from BEGIN and COMMIT. */
export class StatementCounter extends AbstractLogger {
  count = 0

  override logQuery(sql: string): void {
    if (!/^(BEGIN|START TRANSACTION|COMMIT)/.test(sql)) this.count++
  }

  protected writeLog(): void {}
}

export interface Side {
  readonly dataSource: DataSource
  readonly statements: StatementCounter
}

export interface Sides {
  readonly plain: Side
  readonly hilokit: Side
}

const TYPES: Readonly<Record<string, 'postgres' | 'mysql' | 'mariadb'>> = {
  'postgres:': 'postgres',
  'postgresql:': 'postgres',
  'mysql:': 'mysql',
  'mariadb:': 'mariadb',
}

function serverOptions(url: string): DataSourceOptions {
  const parsed = URL.parse(url)
  const type = parsed && TYPES[parsed.protocol]
  if (!type || parsed.pathname.length < 2) {
    throw new Error(
      'Give a postgres://, mysql:// or mariadb:// URL that ends in a database, or nothing for SQLite.',
    )
  }
  return { type, url }
}

/** Lends out one database twice, in tables with a random prefix that are removed afterwards. */
export async function withSides(
  url: string | undefined,
  use: (sides: Sides) => Promise<void>,
): Promise<void> {
  if (url !== undefined) return withTables(serverOptions(url), use)
  const directory = await mkdtemp(join(tmpdir(), 'hilokit-demo-'))
  try {
    const database = join(directory, 'demo.db')
    await withTables({ type: 'better-sqlite3', database, enableWAL: true }, use)
  } finally {
    await rm(directory, { recursive: true, force: true })
  }
}

async function withTables(
  options: DataSourceOptions,
  use: (sides: Sides) => Promise<void>,
): Promise<void> {
  const prefix = `hilokit_demo_${randomBytes(3).toString('hex')}_`
  const counterTable = `${prefix}counters`
  const side = (name: string, entities: ReturnType<typeof defineModel>): Side => {
    const statements = new StatementCounter()
    const own = { entities, entityPrefix: `${prefix}${name}_`, logger: statements }
    return { dataSource: new DataSource({ ...options, ...own }), statements }
  }
  const plain = side('plain', defineModel({ type: Number, primary: true, generated: true }))
  const hilokit = side('hilo', defineModel(hiloColumn()))
  hilo(hilokit.dataSource, { adopt: true, counterTable })

  const dataSources = [plain.dataSource, hilokit.dataSource]
  await plain.dataSource.initialize()
  try {
    await hilokit.dataSource.initialize()
    for (const dataSource of dataSources) await dataSource.synchronize()
    await use({ plain, hilokit })
  } finally {
    if (hilokit.dataSource.isInitialized) await hilokit.dataSource.destroy()
    const tables = ['lines', 'orders', 'categories'].flatMap((name) => [
      `${prefix}plain_${name}`,
      `${prefix}hilo_${name}`,
    ])
    await dropAndClose(plain.dataSource, [...tables, counterTable])
  }
}

async function dropAndClose(dataSource: DataSource, tables: readonly string[]): Promise<void> {
  try {
    for (const table of tables)
      await dataSource.query(`DROP TABLE IF EXISTS ${dataSource.driver.escape(table)}`)
  } finally {
    await dataSource.destroy()
  }
}
