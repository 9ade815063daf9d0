import { MikroORM } from '@mikro-orm/core'
import { hilo } from '../src/index.ts'

export const drivers = {
  postgres: async () => (await import('@mikro-orm/postgresql')).PostgreSqlDriver,
  mysql: async () => (await import('@mikro-orm/mysql')).MySqlDriver,
  mariadb: async () => (await import('@mikro-orm/mariadb')).MariaDbDriver,
  sqlite: async () => (await import('@mikro-orm/sqlite')).SqliteDriver,
}

const sqlite = (file) => ({
  dbName: file,
  driverOptions: { timeout: 30_000 },
  // No test cuts the power, and waiting for the disk would take most of their time.
  onCreateConnection: (connection) =>
    connection.executeQuery({ sql: 'PRAGMA synchronous = OFF', parameters: [] }),
})

/** MikroORM on a test database, with hilokit or, for `'stock'`, without. */
export async function openOrm({ name, url }, entities, options, more = {}) {
  return MikroORM.init({
    driver: await drivers[name](),
    ...(name === 'sqlite' ? sqlite(url) : { clientUrl: url }),
    entities,
    extensions: options === 'stock' ? [] : [hilo(options)],
    logger: () => {},
    ...more,
  })
}
