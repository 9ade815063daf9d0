import { setTimeout as sleep } from 'node:timers/promises'
import type { Connection } from '../../databases/connections.ts'
import type { ServerName } from '../../databases/names.ts'
import { startPgBouncer } from '../../databases/pgbouncer.ts'
import { startServer, type TestServer } from '../../databases/start-server.ts'
import { until } from '../child.ts'
import type { Scenario, Stage } from '../stage.ts'
import { Trial } from '../trial.ts'
import { everyday } from '../workloads.ts'
import { PAST_DEADLINE_MS, SHORT_DEADLINE } from './deadlines.ts'

async function crashRepeatedly(stage: Stage, trial: Trial, server: TestServer): Promise<void> {
  for (let crash = 0; crash < stage.size({ short: 1, long: 20 }); crash++) {
    await trial.inject('server crashes', async () => {
      await trial.crash(server)
      await server.restart()
    })
  }
}

async function withConnection(
  trial: Trial,
  use: (own: Connection) => Promise<void>,
): Promise<void> {
  const connection = await trial.connect()
  try {
    await use(connection)
  } finally {
    await connection.close()
  }
}

async function killOthers(name: ServerName, { query }: Connection): Promise<void> {
  if (name === 'postgres') {
    await query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE datname = current_database() AND pid <> pg_backend_pid()`)
    return
  }
  const others = await query<{ id: number }>(`SELECT id AS id FROM information_schema.processlist
    WHERE db = DATABASE() AND id <> CONNECTION_ID()`)
  // One may have ended by itself since.
  for (const { id } of others) await query(`KILL ${id}`).catch(() => {})
}

/** Holds the lock until every call that waits for it is past its deadline. */
async function holdLock({ query }: Connection, ...statements: string[]): Promise<void> {
  await until('the lock is taken', async () => {
    try {
      for (const sql of statements) await query(sql)
      return true
    } catch (error) {
      if (!/deadlock|locked/i.test(String(error))) throw error
      await query('ROLLBACK').catch(() => {})
      return false
    }
  })
  await sleep(PAST_DEADLINE_MS)
  await query('ROLLBACK')
}

export function serverFaults(name: ServerName): Scenario {
  return {
    name: `${name}: crashes, killed connections and locked counters`,
    async run(stage) {
      const server = await stage.server(name)
      // Blocks must outlive a restart, for a reservation that it lost to do any harm.
      const options = { hilo: { ...SHORT_DEADLINE, maxAgeMs: 10_000 }, outages: true }
      return Trial.run(stage, await stage.database(name, server), options, async (trial) => {
        for (let round = 0; round < stage.size({ short: 1, long: 5 }); round++) {
          await trial.inject('connection kills', () =>
            withConnection(trial, (own) => killOthers(name, own)),
          )
        }
        const lock = `SELECT 1 FROM hilokit_counters WHERE name NOT LIKE 'series/%' FOR UPDATE`
        await trial.inject('counter locks', () =>
          withConnection(trial, (own) => holdLock(own, 'BEGIN', lock)),
        )
        await crashRepeatedly(stage, trial, server)
      })
    },
  }
}

export const sqliteBusy: Scenario = {
  name: 'sqlite: busy',
  async run(stage) {
    // The drivers would otherwise outwait the lock, and never report SQLITE_BUSY.
    const prelude = [`PRAGMA busy_timeout = ${SHORT_DEADLINE.timeoutMs}`]
    const options = { workload: { ...everyday, prelude } }
    return Trial.run(stage, await stage.database('sqlite'), options, async (trial) => {
      for (let round = 0; round < stage.size({ short: 1, long: 5 }); round++) {
        await trial.inject('write locks', () =>
          withConnection(trial, (own) => holdLock(own, 'BEGIN IMMEDIATE')),
        )
      }
    })
  },
}

/** The server may lose the last rows. It must not lose a reservation whose ids were drawn. */
export const asynchronousCommit: Scenario = {
  name: 'postgres: crashes with synchronous_commit = off',
  async run(stage) {
    // The log writer's longest delay leaves the most to lose.
    const settings = { synchronous_commit: 'off', wal_writer_delay: '10s' }
    const server = await stage.own(startServer('postgres', { durable: true, settings }))
    const database = await stage.database('postgres', server)
    await database.query('CHECKPOINT')
    const options = { hilo: { maxAgeMs: 10_000 }, outages: true, losesCommits: true }
    return Trial.run(stage, database, options, (trial) => crashRepeatedly(stage, trial, server))
  },
}

/** The pooler keeps idle clients connected, so they hold their blocks and never hear of the crash. */
export const crashBehindPooler: Scenario = {
  name: 'postgres: crashes behind PgBouncer',
  async run(stage) {
    const server = await stage.server('postgres')
    const database = await stage.database('postgres', server)
    const pooler = await stage.own(startPgBouncer(database.url, { server_login_retry: 0.1 }))
    const options = { urls: [pooler.url], hilo: { maxAgeMs: 10_000 }, outages: true }
    return Trial.run(stage, database, options, (trial) => crashRepeatedly(stage, trial, server))
  },
}
