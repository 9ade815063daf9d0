import { fromPg, type PgClient, type PgPool } from '@hilokit/core'
import { pgConnection, type Server } from '@hilokit/core/adapter'
import { nativeClient } from '../internals.ts'
import type { AdapterFactory, AdapterKind } from './driver-adapter.ts'

/** The adapter tells its schema only once it has connected, and handles are made before that. */
interface PgFactory extends AdapterFactory {
  readonly options?: { readonly schema?: string }
}

export const pg: AdapterKind = {
  dialect: 'postgres',
  defaultSchema: ({ options }: PgFactory) => options?.schema ?? 'public',
  access: (adapter) => ({
    server: fromPg(nativeClient<PgPool>(adapter)) as Server,
    connectionOf: (transaction) => pgConnection(nativeClient<PgClient>(transaction)),
  }),
}
