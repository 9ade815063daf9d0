import { randomUUID } from 'node:crypto'
import { GenericContainer, getContainerRuntimeClient, Wait } from 'testcontainers'
import type { ServerName } from './names.ts'
import type { TestServer } from './start-server.ts'

const mysqlFamily = {
  port: 3306,
  passwordVariable: 'MYSQL_ROOT_PASSWORD',
  base: 'mysql://root@host',
}

const images = {
  postgres: {
    image: 'postgres:17',
    port: 5432,
    passwordVariable: 'POSTGRES_PASSWORD',
    base: 'postgres://postgres@host/postgres',
    // Each image first runs a set-up server without TCP, so readiness is asked over TCP.
    ping: 'pg_isready -h 127.0.0.1',
  },
  mysql: { ...mysqlFamily, image: 'mysql:9', ping: 'mysqladmin ping -h 127.0.0.1' },
  mariadb: { ...mysqlFamily, image: 'mariadb:10.11', ping: 'mariadb-admin ping -h 127.0.0.1' },
}

export function hasContainerEngine(): Promise<boolean> {
  return getContainerRuntimeClient().then(
    () => true,
    () => false,
  )
}

export async function startContainer(name: ServerName): Promise<Pick<TestServer, 'url' | 'stop'>> {
  const { image, port, passwordVariable, base, ping } = images[name]
  const password = randomUUID()
  const container = await new GenericContainer(image)
    .withEnvironment({ [passwordVariable]: password })
    .withCommand(['--max_connections=500'])
    .withExposedPorts(port)
    .withWaitStrategy(Wait.forSuccessfulCommand(ping))
    .withStartupTimeout(120_000)
    .start()

  const url = new URL(base)
  url.host = `${container.getHost()}:${container.getMappedPort(port)}`
  url.password = password
  return { url: url.href, stop: async () => void (await container.stop()) }
}
