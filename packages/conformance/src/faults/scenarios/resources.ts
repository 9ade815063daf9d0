import type { TestDatabase } from '../../databases/create-database.ts'
import { createTableSql } from '../../suite/schema.ts'
import type { Figures, Verdict } from '../checker/index.ts'
import { Child } from '../child.ts'
import type { FaultDatabase, Scenario, Stage } from '../stage.ts'
import type { MemoryRequest } from '../worker/memory.ts'

/** What compiled code and the drivers' buffers may add, whatever the size of the job. */
const NOISE_KB = 1024
const DRAWS_AT_A_TIME = 5_000_000

/** The heap in KB after each request, in a process that then has to end by itself. */
async function weigh(
  stage: Stage,
  { name, dialect, url }: TestDatabase,
  requests: MemoryRequest[],
): Promise<number[]> {
  const module = new URL('../worker/memory.ts', import.meta.url)
  const address = { name, dialect, url }
  const child = new Child<MemoryRequest, number>('the worker', module, address, '--expose-gc')
  stage.defer(() => child.discard())
  await child.reply('start')
  const weights: number[] = []
  for (const request of requests) weights.push(await child.ask(request))
  await child.ask({ type: 'finish' })
  await child.exit()
  return weights
}

function verdict(figures: Figures, holds: boolean, detail: string): Verdict {
  return { figures, violations: holds ? [] : [{ rule: 'resources', detail }] }
}

export function manyDraws(name: FaultDatabase): Scenario {
  return {
    name: `${name}: memory over many draws`,
    async run(stage) {
      const draws = stage.size({ short: 2_000_000, long: 100_000_000 })
      const count = Math.min(draws, DRAWS_AT_A_TIME)
      const [before, ...later] = await weigh(stage, await stage.database(name), [
        { type: 'draw', count: 100_000 },
        ...Array.from({ length: draws / count }, () => ({ type: 'draw', count }) as const),
      ])
      const growth = Math.max(...later) - before!
      const figures = { draws, 'heap growth (KB)': growth }
      return verdict(figures, growth <= NOISE_KB, 'The heap grows with the number of draws.')
    },
  }
}

export const manyTenants: Scenario = {
  name: "postgres: memory over many tenants' tables",
  async run(stage) {
    const { few, many } = stage.size({
      short: { few: 30, many: 300 },
      long: { few: 100, many: 1000 },
    })
    const database = await stage.database('postgres')
    await database.query('SET synchronous_commit = off')
    const warmUp = 20
    for (let tenant = 0; tenant < warmUp + many; tenant++) {
      const schema = `tenant_${tenant}`
      await database.query(
        `CREATE SCHEMA ${schema}; ${createTableSql('postgres', 'items', { schema })}`,
      )
    }
    const [none, withFew, withMany] = (await weigh(stage, database, [
      { type: 'tenants', from: 0, to: warmUp },
      { type: 'tenants', from: warmUp, to: warmUp + few },
      { type: 'tenants', from: warmUp + few, to: warmUp + many },
    ])) as [number, number, number]
    const figures = {
      [`heap for ${few} tenants (KB)`]: withFew - none,
      [`heap for ${many} tenants (KB)`]: withMany - none,
    }
    const linear = withMany - none <= ((withFew - none) * many) / few + NOISE_KB
    return verdict(figures, linear, 'The heap grows faster than the number of tenants.')
  },
}
