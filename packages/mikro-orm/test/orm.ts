import { MikroORM } from '@mikro-orm/core'
import { hilo } from '../src/index.ts'

const drivers = {
  postgres: async () => (await import('@mikro-orm/postgresql')).PostgreSqlDriver,
  mysql: async () => (await import('@mikro-orm/mysql')).MySqlDriver,
  mariadb: async () => (await import('@mikro-orm/mariadb')).MariaDbDriver,
  sqlite: async () => (await import('@mikro-orm/sqlite')).SqliteDriver,
}

/** MikroORM on a test database, with hilokit or, for `'stock'`, without. */
export async function openOrm({ name, url }, entities, options, { extensions = [], ...more } = {}) {
  return MikroORM.init({
    driver: await drivers[name](),
    ...(name === 'sqlite'
      ? { dbName: url, driverOptions: { timeout: 30_000 } }
      : { clientUrl: url }),
    entities,
    extensions: options === 'stock' ? extensions : [hilo(options), ...extensions],
    logger: () => {},
    ...more,
  })
}
