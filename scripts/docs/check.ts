// Type-checks the code in the manual and the READMEs, and follows their links.

import { brokenLinks } from './links.ts'
import { readPages } from './pages.ts'
import { snippetsOf, typeErrors } from './snippets.ts'

const pages = readPages()
const snippets = pages.flatMap(snippetsOf)
const problems = pages.flatMap(brokenLinks)
for (const home of new Set(snippets.map(({ home }) => home))) {
  const own = snippets.filter((snippet) => snippet.home === home)
  problems.push(...(await typeErrors(home, own)))
}

for (const problem of problems) console.error(problem)
console.log(`Checked ${snippets.length} snippets on ${pages.length} pages.`)
process.exitCode = problems.length > 0 ? 1 : 0
