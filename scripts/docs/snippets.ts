import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, globSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { emitContract, offlinePrisma } from '../offline-prisma.ts'
import { checkout, type Page } from './pages.ts'

const ORMS = {
  typeorm: /typeorm/i,
  prisma: /prisma/i,
  drizzle: /drizzle/i,
  'mikro-orm': /mikro-?orm/i,
}

export interface Snippet {
  readonly page: string
  readonly line: number
  readonly code: string
  /** The package whose dependencies and `context/` folder it is compiled with. */
  readonly home: string
}

function ormIn(text: string): string | undefined {
  return Object.entries(ORMS).find(([, name]) => name.test(text))?.[0]
}

export function snippetsOf({ path, text }: Page): Snippet[] {
  return [...text.matchAll(/^ *```(?:ts|typescript|js)\n([^]*?)^ *```/gm)].map((match) => ({
    page: path,
    line: text.slice(0, match.index).split('\n').length + 1,
    code: match[1]!,
    // The CLI's package has the core, the plain drivers and OpenTelemetry.
    home: ormIn(path) ?? ormIn(match[1]!) ?? 'cli',
  }))
}

async function generatePrismaTypes(folder: string): Promise<void> {
  const cli = join(folder, '../node_modules/prisma/build/index.js')
  const env = { ...process.env, ...offlinePrisma }
  execFileSync(process.execPath, [cli, 'generate'], { cwd: folder, env, stdio: 'pipe' })
  const { contractDts } = await emitContract()
  writeFileSync(join(folder, 'contract.d.ts'), contractDts)
}

/** Compiles each snippet as a module of its own. Errors name the page and its line. */
export async function typeErrors(home: string, snippets: readonly Snippet[]): Promise<string[]> {
  const folder = join(checkout, 'packages', home, '.docs')
  try {
    cpSync(join(import.meta.dirname, 'context', home), folder, { recursive: true })
    if (home === 'prisma') await generatePrismaTypes(folder)
    for (const [index, { line, code }] of snippets.entries())
      writeFileSync(join(folder, `snippet-${index}.ts`), '\n'.repeat(line - 1) + code)
    const config = {
      extends: join(import.meta.dirname, 'tsconfig.snippets.json'),
      files: globSync('*.ts', { cwd: folder }),
    }
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config))

    const tsc = spawnSync('tsc', ['--pretty', 'false'], { cwd: folder, encoding: 'utf8' })
    if (tsc.error) throw tsc.error
    const report = tsc.stdout.replace(/^snippet-(\d+)\.ts/gm, (_, index) => snippets[index]!.page)
    return tsc.status === 0 ? [] : [report + tsc.stderr]
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
