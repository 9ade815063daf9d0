// ./run test:faults [--long] [--seed TEXT] [--only PATTERN] [--jobs N] [--keep-logs]

import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { generatePrismaClients } from './apps.ts'
import type { Figures, Verdict } from './checker/index.ts'
import { describeResult, tabulate, type Result } from './report.ts'
import { scenarios } from './scenarios/index.ts'
import { faultDatabases, Servers, Stage, type Scenario } from './stage.ts'

const { values: options } = parseArgs({
  options: {
    long: { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
    only: { type: 'string', default: '' },
    jobs: { type: 'string', default: '3' },
    'keep-logs': { type: 'boolean', default: false },
  },
})

function problemsIn({ violations }: Verdict, { mustBreak }: Scenario): string[] {
  if (!mustBreak) return violations.map(({ rule, detail }) => `${rule}: ${detail}`)
  const caught = violations.some(({ rule }) => rule === mustBreak)
  return caught ? [] : [`The checker missed this mistake, which breaks the rule "${mustBreak}".`]
}

function secondsSince(start: number): number {
  return Math.round((performance.now() - start) / 1000)
}

async function play(scenario: Scenario): Promise<Result> {
  const start = performance.now()
  const directory = mkdtempSync(join(tmpdir(), 'hilokit-faults-'))
  const seed = `${options.seed}/${scenario.name}`
  const stage = new Stage({ seed, long: options.long, directory, servers })
  let problems: string[]
  let figures: Figures = {}
  try {
    const verdict = await scenario.run(stage)
    problems = problemsIn(verdict, scenario)
    figures = { ...verdict.figures, violations: verdict.violations.length }
  } catch (error) {
    problems = [String((error as Error).stack)]
  }
  const passed = problems.length === 0
  await stage.end(passed)
  const logs = passed && !options['keep-logs'] ? undefined : directory
  if (!logs) rmSync(directory, { recursive: true })
  return { name: scenario.name, seconds: secondsSince(start), figures, problems, logs }
}

const start = performance.now()
const servers = new Servers()
const chosen = scenarios.filter(({ name }) => new RegExp(options.only).test(name))
if (chosen.length === 0) throw new Error(`No scenario matches ${options.only}.`)
const jobs = Number(options.jobs)
if (!Number.isInteger(jobs) || jobs < 1) throw new Error('--jobs must be a whole number from 1 up.')
await generatePrismaClients()
const queue = chosen.values()
const results: Result[] = []
await Promise.all(
  Array.from({ length: jobs }, async () => {
    for (const scenario of queue) {
      const result = await play(scenario)
      results.push(result)
      console.log(describeResult(result))
    }
  }),
)
await servers.stop()
const passes = results.filter(({ problems }) => problems.length === 0).length
console.log(`\n${tabulate(results, faultDatabases)}\n`)
console.log(
  `${passes} of ${chosen.length} scenarios passed in ${secondsSince(start)} s, with seed ${options.seed}.`,
)
process.exitCode = passes === chosen.length ? 0 : 1
