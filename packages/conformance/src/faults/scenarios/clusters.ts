import { setTimeout as sleep } from 'node:timers/promises'
import { connectServer, queryOnce } from '../../databases/connections.ts'
import { startGalera } from '../../databases/galera.ts'
import { startPgBouncer } from '../../databases/pgbouncer.ts'
import { startProxy } from '../../databases/proxy.ts'
import { startReplica } from '../../databases/replica.ts'
import { startServer, type TestServer } from '../../databases/start-server.ts'
import { until } from '../child.ts'
import type { Scenario } from '../stage.ts'
import { Trial } from '../trial.ts'
import { everyday } from '../workloads.ts'
import { SHORT_DEADLINE } from './deadlines.ts'

/** The same database's URL on another server. */
function on(server: { url: string }, database: { url: string }): string {
  return Object.assign(new URL(database.url), { host: new URL(server.url).host }).href
}

async function untilTrue(name: 'postgres' | 'mariadb', url: string, sql: string): Promise<void> {
  const connection = await connectServer(name, url)
  const holds = async (): Promise<boolean> => (await connection.query(sql)).length > 0
  await until(sql, holds).finally(() => connection.close())
}

/** Many more transactions than the pooler has connections, and each of them needs ids. */
export function exhaustedPooler(source: 'sequences' | 'the counter table'): Scenario {
  return {
    name: `postgres: PgBouncer with its pool exhausted, on ${source}`,
    async run(stage) {
      const database = await stage.database('postgres')
      const pooler = await stage.own(startPgBouncer(database.url, { default_pool_size: 1 }))
      const operations = ['commit', 'commit', 'rollBack', 'insert', 'next'] as const
      const options =
        source === 'sequences'
          ? { workload: { ...everyday, operations, tables: ['items', 'big_items'] as const } }
          : // A counter row is reserved on a second connection, which this pooler doesn't have.
            {
              apps: ['plain' as const],
              workload: { ...everyday, operations, tables: ['plain_items' as const], lanes: 2 },
              hilo: { ...SHORT_DEADLINE, blockSize: 30 },
              expectedFailures: [/^TIMEOUT/],
            }
      return Trial.run(stage, database, { ...options, urls: [pooler.url] }, async (trial) => {
        for (let round = 0; round < stage.size({ short: 2, long: 10 }); round++)
          await trial.inject('rounds', () => {})
      })
    },
  }
}

/** The primary dies. A synchronous replica has every commit, and a lagging one has lost some. */
export function failover(kind: 'synchronous' | 'lagging'): Scenario {
  return {
    name: `postgres: a ${kind} replica is promoted`,
    async run(stage) {
      const primary = await stage.own(startServer('postgres', { durable: true }))
      const database = await stage.database('postgres', primary)
      const stream = await stage.own(startProxy(primary.url))
      const replica = await stage.own(startReplica(stream.url))
      if (kind === 'synchronous') {
        await database.query(`ALTER SYSTEM SET synchronous_standby_names = '*'`)
        await database.query('SELECT pg_reload_conf()')
        const sql = `SELECT FROM pg_stat_replication WHERE sync_state = 'sync'`
        await untilTrue('postgres', primary.url, sql)
      }
      // Behind a pooler, a process that is idle never hears of the failover and keeps its blocks.
      const address = await stage.own(startProxy(database.url))
      const pooler = await stage.own(startPgBouncer(address.url, { server_login_retry: 0.1 }))
      const options = { urls: [pooler.url, address.url], outages: true }

      return Trial.run(stage, database, options, async (trial) => {
        await trial.lull()
        const cutAt = Date.now()
        if (kind === 'lagging') {
          const [sent] = await database.query('SELECT pg_current_wal_flush_lsn()::text AS lsn')
          const sql = `SELECT WHERE pg_last_wal_replay_lsn() >= '${sent!.lsn}'`
          await untilTrue('postgres', replica.url, sql)
        }
        // From here on a synchronous commit hangs, and one that doesn't wait for the replica is lost.
        stream.blackHole()
        await (kind === 'lagging' ? trial.fleet.recover() : sleep(300))
        await trial.crash(primary)
        const lostAt = Date.now()
        await replica.promote()
        address.redirect(replica.url)
        trial.count('failovers')
        await (kind === 'lagging' ? trial.heal(cutAt, lostAt) : trial.fleet.recover())
        return on(replica, database)
      })
    },
  }
}

export const galera: Scenario = {
  name: 'mariadb: a Galera cluster, written on all three nodes, loses one',
  async run(stage) {
    const { nodes } = await stage.own(startGalera())
    const [survivor, , victim] = nodes as [TestServer, TestServer, TestServer]
    const synced = `SHOW STATUS WHERE Variable_name = 'wsrep_local_state_comment' AND Value = 'Synced'`
    for (const { url } of nodes) await untilTrue('mariadb', url, synced)
    const database = await stage.database('mariadb', survivor)
    // A node applies the others' writes a moment later, unless a session asks it to catch up first.
    const catchUp = (url: string): Promise<void> =>
      queryOnce('mariadb', url, 'SET STATEMENT wsrep_sync_wait = 1 FOR SELECT * FROM mysql.db')
    for (const { url } of nodes) await catchUp(url)

    const address = await stage.own(startProxy(on(victim, database)))
    const urls = [address.url, ...nodes.slice(0, 2).map((node) => on(node, database))]
    return Trial.run(stage, database, { urls, outages: true }, async (trial) => {
      const rounds = stage.size({ short: 1, long: 15 })
      for (let round = 0; round < rounds; round++) await trial.inject('rounds', () => {})
      await trial.inject('nodes lost', async () => {
        await victim.kill()
        address.redirect(survivor.url)
      })
      await trial.inject('nodes rejoined', async () => {
        // Its clients come back at once, while it may still be catching up.
        address.redirect(victim.url)
        address.reset()
        await victim.restart()
      })
      for (let round = 0; round < rounds; round++) await trial.inject('rounds', () => {})
      await trial.fleet.hold()
      await catchUp(survivor.url)
    })
  },
}
