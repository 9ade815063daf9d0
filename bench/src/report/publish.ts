import { execFileSync } from 'node:child_process'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Results } from '../results.ts'
import { sections } from './sections.ts'

const docs = join(import.meta.dirname, '../../../docs')

/** Replaces what stands between `<!-- bench:NAME -->` and `<!-- /bench -->`, for the parts that ran. */
export async function publish(results: Results): Promise<void> {
  const page = join(docs, 'performance.md')
  const fresh = sections(results)
  const text = (await readFile(page, 'utf8')).replace(
    /<!-- bench:(\w+) -->.*?<!-- \/bench -->/gs,
    (old, name: string) =>
      fresh[name] ? `<!-- bench:${name} -->\n\n${fresh[name]}\n\n<!-- /bench -->` : old,
  )
  await writeFile(page, text)
  execFileSync('oxfmt', [page])
  if (results.works) {
    const { chart } = await import('./chart.ts')
    await writeFile(join(docs, 'performance.svg'), await chart(results.works))
  }
}
