import { parse, View } from 'vega'
import { compile, type TopLevelSpec } from 'vega-lite'
import type { Comparison } from '../compare.ts'
import { titles } from './cells.ts'
import { workOf } from './sections.ts'

/** An SVG of every comparison of an ORM with its stock self on loopback. */
export function chart(comparisons: readonly Comparison[]): Promise<string> {
  const values = comparisons
    .filter((each) => !each.delayed && each.app !== 'No ORM' && !workOf(each)!.baseline)
    .map(({ app, work, database, result }) => ({
      work: `${app}: ${work.replaceAll('`', '')}`,
      database: titles[database],
      ratio: result?.ratio,
    }))
  const series = {
    field: 'database',
    type: 'nominal' as const,
    sort: Object.values(titles),
    title: null,
  }
  const spec: TopLevelSpec = {
    data: { values },
    width: 420,
    height: { step: 15 },
    background: 'white',
    config: { legend: { orient: 'top' } },
    layer: [
      { mark: 'rule', data: { values: [{}] }, encoding: { x: { datum: 1 } } },
      {
        mark: { type: 'point', size: 45 },
        encoding: {
          x: {
            field: 'ratio',
            type: 'quantitative',
            scale: { type: 'log', domainMin: 0.5, nice: false },
            axis: { values: [0.5, 1, 2, 5, 10, 20], labelExpr: "datum.value + '×'", orient: 'top' },
            title: 'Speed with hilokit, against stock autoincrement',
          },
          y: {
            field: 'work',
            sort: { field: 'ratio', op: 'max', order: 'descending' },
            axis: { labelLimit: 0, grid: true },
            title: null,
          },
          color: series,
          shape: series,
        },
      },
    ],
  }
  return new View(parse(compile(spec).spec), { renderer: 'none' }).toSVG()
}
