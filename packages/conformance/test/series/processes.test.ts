import { fork } from 'node:child_process'
import { once } from 'node:events'
import { expect, it, onTestFinished } from 'vitest'
import { describeEach } from '../../src/databases/vitest.ts'
import { range } from '../../src/suite/actions.ts'
import { createTableSql } from '../../src/suite/schema.ts'
import { useDatabase } from '../sources/fixture.ts'

const DRIVERS = { postgres: 'pg', mysql: 'mysql2', sqlite: 'better-sqlite3' }

describeEach(['postgres', 'mysql', 'mariadb', 'sqlite'], (name) => {
  const site = useDatabase(name)

  it('commits exactly 1..N from 8 processes with 30% rollbacks and no counter table yet', async () => {
    const { dialect, url } = site.db
    await site.run(createTableSql(dialect, 'documents'))
    const workers = range(0, 7).map((index) => {
      const setup = { driver: DRIVERS[dialect], address: { name, dialect, url }, index, rounds: 50 }
      const child = fork(new URL('worker.ts', import.meta.url), [JSON.stringify(setup)], {
        execArgv: ['--conditions=@hilokit/source'],
      })
      onTestFinished(() => void child.kill('SIGKILL'))
      return { child, ready: once(child, 'message'), exit: once(child, 'exit') }
    })
    await Promise.all(workers.map(({ ready, exit }) => Promise.race([ready, exit])))
    for (const { child } of workers) child.send('go')
    const exits = await Promise.all(workers.map(({ exit }) => exit))
    expect(exits.map(([code]) => code)).toEqual(workers.map(() => 0))

    const stored = await site.db.query('SELECT number FROM documents ORDER BY number')
    expect(stored.map(({ number }) => Number(number.slice(4)))).toEqual(range(1, 8 * 35))
  })
})
