import type { HiLoError } from '@hilokit/core'
import { adapterSetup } from '@hilokit/core/adapter'

export function noMiddleware(): HiLoError {
  return adapterSetup(
    "getHiLo()'s argument is neither a Prisma client with hilo() nor one of its transactions.",
    'Pass the client from postgres({ contract, url, middleware: [hilo()] }).',
  )
}

export function notConnected(): HiLoError {
  return adapterSetup('This Prisma client has no database yet.', 'Await db.connect() first.')
}

export function noLongerServed(table: string): HiLoError {
  const problem = `This insert was prepared to get its id from hilokit, which can't serve ${table} as it is now.`
  return adapterSetup(problem, 'Prepare it again while the database is reachable.', table)
}
