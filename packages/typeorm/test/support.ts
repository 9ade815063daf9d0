import { createDatabase, type TestDatabase } from '@hilokit/conformance/databases'
import { describeEach } from '@hilokit/conformance/databases/vitest'
import { DataSource, type DataSourceOptions } from 'typeorm'
import { afterAll, afterEach, beforeAll } from 'vitest'
import { hilo, type TypeOrmHiLoOptions } from '../src/index.ts'
import { connectionOptions } from './harness.ts'

export const databases = ['postgres', 'mysql', 'mariadb', 'sqlite'] as const

export type Source = DataSource & {
  /** The statements that the work sent through TypeORM, apart from BEGIN and COMMIT. */
  record(work: () => Promise<unknown>): Promise<string[]>
}

export interface Stage {
  readonly name: (typeof databases)[number]
  readonly database: TestDatabase
  /** On an emptied database, with the entities' tables made. `false` leaves `hilo()` out. */
  fresh(entities, options?: TypeOrmHiLoOptions | false, more?: object): Promise<Source>
  /** On the database as it is. */
  open(entities, options?: TypeOrmHiLoOptions | false, more?: object): Promise<Source>
}

export function onEachDatabase(
  suite: (stage: Stage) => void,
  names: readonly Stage['name'][] = databases,
) {
  describeEach(names, (name) => {
    let database: TestDatabase
    const sources: DataSource[] = []

    async function closeAll() {
      for (const source of sources.splice(0)) if (source.isInitialized) await source.destroy()
    }

    async function open(entities, options: TypeOrmHiLoOptions | false = {}, more = {}) {
      let statements: string[] = []
      const ignore = () => {}
      const logger = {
        logQuery: (sql) => /^(BEGIN|START|COMMIT)/.test(sql) || statements.push(sql),
        ...Object.fromEntries(
          ['logQueryError', 'logQuerySlow', 'logSchemaBuild', 'logMigration', 'log'].map(
            (method) => [method, ignore],
          ),
        ),
      }
      const source = new DataSource({
        ...connectionOptions(database),
        entities: Object.values(entities),
        logger,
        ...more,
      } as DataSourceOptions)
      if (options) hilo(source, { adopt: true, ...options })
      sources.push(source)
      async function record(work) {
        statements = []
        await work()
        return [...statements]
      }
      return Object.assign(await source.initialize(), { record })
    }

    beforeAll(async () => {
      database = await createDatabase(name)
    })
    afterEach(closeAll)
    afterAll(() => database.drop())

    suite({
      name,
      get database() {
        return database
      },
      open,
      async fresh(entities, options, more) {
        await closeAll()
        await database.clear()
        return open(entities, options, { synchronize: true, ...more })
      },
    })
  })
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index))
}

export function make<T extends object>(Class: new () => T, values: Partial<T> = {}): T {
  return Object.assign(new Class(), values)
}

export function failureOf(work: Promise<unknown>): Promise<Error & { code?: string }> {
  return work.then(
    () => Promise.reject(new Error('It did not fail.')),
    (error) => error,
  )
}
