// ./run test:faults [--long] [--seed TEXT] [--only PATTERN] [--jobs N]

import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { generatePrismaClients } from './apps.ts'
import type { Figures, Verdict } from './checker/index.ts'
import { scenarios } from './scenarios/index.ts'
import { Servers, Stage, type Scenario } from './stage.ts'

const KINDS_SHOWN = 10

const { values: options } = parseArgs({
  options: {
    long: { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
    only: { type: 'string', default: '' },
    jobs: { type: 'string', default: '3' },
  },
})

function problemsIn({ violations }: Verdict, { mustBreak }: Scenario): string[] {
  if (!mustBreak) return violations.map(({ rule, detail }) => `${rule}: ${detail}`)
  const caught = violations.some(({ rule }) => rule === mustBreak)
  return caught ? [] : [`The checker missed this mistake, which breaks the rule "${mustBreak}".`]
}

/** One fault tends to cause many problems that differ only in their numbers and operations. */
function oneOfEachKind(problems: readonly string[]): string[] {
  const kinds = problems.map(
    (problem) => [problem.replace(/\d+|\(\w+\)|\w*items/g, ''), problem] as const,
  )
  return [...new Map(kinds).values()]
}

function secondsSince(start: number): number {
  return Math.round((performance.now() - start) / 1000)
}

async function play(scenario: Scenario): Promise<boolean> {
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
  if (passed) rmSync(directory, { recursive: true })

  const counts = Object.entries(figures).map(([name, n]) => `${name} ${n.toLocaleString('en')}`)
  const lines = [
    `${passed ? 'pass' : 'FAIL'}  ${scenario.name} (${secondsSince(start)} s)`,
    counts.join('; '),
    ...oneOfEachKind(problems).slice(0, KINDS_SHOWN),
    passed ? '' : `The workers' logs are in ${directory}`,
  ]
  console.log(lines.filter(Boolean).join('\n      '))
  return passed
}

const start = performance.now()
const servers = new Servers()
const chosen = scenarios.filter(({ name }) => new RegExp(options.only).test(name))
if (chosen.length === 0) throw new Error(`No scenario matches ${options.only}.`)
await generatePrismaClients()
const queue = chosen.values()
let passes = 0
await Promise.all(
  Array.from({ length: Number(options.jobs) }, async () => {
    for (const scenario of queue) if (await play(scenario)) passes++
  }),
)
await servers.stop()
console.log(
  `${passes} of ${chosen.length} scenarios passed in ${secondsSince(start)} s, with seed ${options.seed}.`,
)
process.exitCode = passes === chosen.length ? 0 : 1
