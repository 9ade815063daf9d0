import { Socket } from 'node:net'

/** The slice of a pg `Client` that says which backend it talks to. */
export interface Cancellable {
  readonly host?: string
  readonly port?: number
  readonly processID?: number | null
  readonly secretKey?: number | null
  readonly connection?: { readonly stream?: Partial<Socket> }
}

const CANCEL_REQUEST = 80_877_102
const GIVE_UP_MS = 1000

/**
 * Asks the server to stop the client's statement. A backend that waits for a lock doesn't notice
 * that its socket has closed, so under a long migration each timeout would leave one more behind.
 * pg's own `cancel` needs the running query's object, which its promise API doesn't give.
 */
export function cancelStatement(client: Cancellable): void {
  const { host, port, processID, secretKey } = client
  const { remoteAddress, remotePort } = client.connection?.stream ?? {}
  if (typeof processID !== 'number' || typeof secretKey !== 'number') return

  const socket = new Socket()
  socket.on('error', () => {})
  if (remoteAddress && remotePort) socket.connect(remotePort, remoteAddress)
  else if (host?.startsWith('/')) socket.connect(`${host}/.s.PGSQL.${port}`)
  else return

  const request = Buffer.alloc(16)
  for (const [index, field] of [request.length, CANCEL_REQUEST, processID, secretKey].entries())
    request.writeInt32BE(field, 4 * index)
  socket.setTimeout(GIVE_UP_MS, () => socket.destroy())
  socket.unref().resume().write(request)
}
