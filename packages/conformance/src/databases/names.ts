export const serverNames = ['postgres', 'mysql', 'mariadb'] as const
export const databaseNames = [...serverNames, 'sqlite', 'pglite'] as const

export type ServerName = (typeof serverNames)[number]
export type DatabaseName = (typeof databaseNames)[number]
export type Dialect = 'postgres' | 'mysql' | 'sqlite'

export const dialects: Record<DatabaseName, Dialect> = {
  postgres: 'postgres',
  mysql: 'mysql',
  mariadb: 'mysql',
  sqlite: 'sqlite',
  pglite: 'postgres',
}

export function urlVariable(name: DatabaseName): string {
  return `HILOKIT_${name.toUpperCase()}_URL`
}

export function serverUrl(name: ServerName): string {
  const url = process.env[urlVariable(name)]
  if (url) return url
  throw new Error(
    `No ${name} server: set ${urlVariable(name)}, start a container engine, or install the server.`,
  )
}

export function isAvailable(name: DatabaseName): boolean {
  return name === 'sqlite' || name === 'pglite' || Boolean(process.env[urlVariable(name)])
}
