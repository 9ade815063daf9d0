import type { Figures } from './checker/index.ts'

export interface Result {
  readonly name: string
  readonly seconds: number
  readonly figures: Figures
  readonly problems: readonly string[]
  /** Where the workers' logs are, if they were kept. */
  readonly logs: string | undefined
}

const KINDS_SHOWN = 10

/** A figure with a unit is a measurement, of which the worst counts. The others add up. */
const MEASUREMENT = /\(\w+\)$/

/** One fault tends to cause many problems that differ only in their numbers and operations. */
function oneOfEachKind(problems: readonly string[]): string[] {
  const kinds = problems.map(
    (problem) => [problem.replace(/\d+|\(\w+\)|\w*items/g, ''), problem] as const,
  )
  return [...new Map(kinds).values()]
}

export function describeResult({ name, seconds, figures, problems, logs }: Result): string {
  const passed = problems.length === 0
  const counts = Object.entries(figures).map(([what, n]) => `${what} ${n.toLocaleString('en')}`)
  const lines = [
    `${passed ? 'pass' : 'FAIL'}  ${name} (${seconds} s)`,
    counts.join('; '),
    ...oneOfEachKind(problems).slice(0, KINDS_SHOWN),
    logs && `The workers' logs are in ${logs}`,
  ]
  return lines.filter(Boolean).join('\n      ')
}

/** A Markdown table with a column per database. The controls' deliberate mistakes are left out. */
export function tabulate(results: readonly Result[], databases: readonly string[]): string {
  const totals = new Map<string, number[]>()
  for (const { name, figures } of results) {
    const column = databases.findIndex((database) => name.startsWith(`${database}:`))
    if (column < 0) continue
    for (const [what, n] of Object.entries(figures)) {
      const row = totals.get(what) ?? []
      row[column] = MEASUREMENT.test(what) ? Math.max(row[column] ?? n, n) : (row[column] ?? 0) + n
      totals.set(what, row)
    }
  }
  const rows = [...totals]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([what, row]) => [what, ...databases.map((_, at) => row[at]?.toLocaleString('en') ?? '')])
  return [['Total', ...databases], ['---', ...databases.map(() => '--:')], ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n')
}
