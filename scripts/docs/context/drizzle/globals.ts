import type * as hilokit from '@hilokit/drizzle'
import type * as mysqlCore from 'drizzle-orm/mysql-core'
import type * as nodePostgres from 'drizzle-orm/node-postgres'
import type * as pgCore from 'drizzle-orm/pg-core'
import type { Pool } from 'pg'
import type * as schema from './schema.ts'

declare global {
  const { getHiLo, hilo, hiloId, timedGuid }: typeof hilokit
  const { int, mysqlTable }: typeof mysqlCore
  const { pgTable, serial, varchar }: typeof pgCore
  const { drizzle }: typeof nodePostgres

  const { invoices, orderLines, orders }: typeof schema
  const pool: Pool
  const db: nodePostgres.NodePgDatabase
  const skus: string[]
  const tenantId: string
  function upload(path: string): Promise<void>
}
