import getPort from 'get-port'
import { startServer, type TestServer } from './start-server.ts'

const PROVIDER = process.env.HILOKIT_GALERA_PROVIDER ?? '/usr/lib/galera/libgalera_smm.so'

export interface GaleraCluster {
  /** The first founded the cluster. Any other rejoins it when it is restarted. */
  readonly nodes: readonly TestServer[]
  stop(): Promise<void>
}

/** Starts three MariaDB nodes that all take writes. Everything that they listen on is loopback. */
export async function startGalera(): Promise<GaleraCluster> {
  const freeAddress = async (): Promise<string> =>
    `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`
  const nodes: TestServer[] = []
  const stop = async (): Promise<void> => void (await Promise.all(nodes.map((node) => node.stop())))

  async function startNode(address: string, joining = ''): Promise<void> {
    const provider = {
      'gmcast.listen_addr': `tcp://${address}`,
      'ist.recv_addr': await freeAddress(),
      'ist.recv_bind': '127.0.0.1',
      'gcache.size': '16M',
      // The first node would otherwise wait three seconds for others that it knows aren't there.
      'pc.announce_timeout': 'PT0.1S',
    }
    const settings = {
      binlog_format: 'ROW',
      innodb_autoinc_lock_mode: 2,
      wsrep_on: 'ON',
      wsrep_provider: PROVIDER,
      wsrep_provider_options: Object.entries(provider)
        .map((option) => option.join('='))
        .join(';'),
      wsrep_cluster_address: `gcomm://${joining}`,
      wsrep_node_address: address,
      wsrep_sst_method: 'rsync',
      wsrep_sst_receive_address: await freeAddress(),
    }
    // The rsync daemon that receives a node's state gives up root, and could then write nothing.
    nodes.push(await startServer('mariadb', { settings, unprivileged: true }))
  }

  try {
    const first = await freeAddress()
    await startNode(first)
    for (let count = 1; count < 3; count++) await startNode(await freeAddress(), first)
  } catch (error) {
    await stop()
    throw error
  }
  return { nodes, stop }
}
