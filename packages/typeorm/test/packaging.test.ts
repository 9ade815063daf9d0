import { execFile } from 'node:child_process'
import { cp, mkdir, mkdtemp, realpath, rm, symlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { build } from 'tsdown'
import { afterAll, beforeAll, expect, it } from 'vitest'

const packages = join(import.meta.dirname, '../..')
const quiet = { config: false, dts: false, logLevel: 'error' } as const
let project: string

const installed = (owner, name) => realpath(join(packages, owner, 'node_modules', name))

async function link(name, target) {
  const path = join(project, 'node_modules', name)
  await mkdir(dirname(path), { recursive: true })
  await symlink(await target, path)
}

/** An application's folder, with the built packages installed in it. */
beforeAll(async () => {
  project = await mkdtemp(join(tmpdir(), 'hilokit-typeorm-'))
  await cp(join(import.meta.dirname, 'apps'), project, { recursive: true })
  const entries = { core: ['src/index.ts', 'src/adapter.ts'], typeorm: ['src/index.ts'] }
  for (const [name, entry] of Object.entries(entries)) {
    const [cwd, home] = [join(packages, name), join(project, 'node_modules/@hilokit', name)]
    await build({ ...quiet, cwd, entry, format: ['esm', 'cjs'], outDir: join(home, 'dist') })
    await cp(join(cwd, 'package.json'), join(home, 'package.json'))
  }
  await link('uuidv7', installed('core', 'uuidv7'))
  await link('typeorm', installed('typeorm', process.env.TYPEORM_LINE ? 'typeorm-0.3' : 'typeorm'))
  for (const name of ['better-sqlite3', '@nestjs/common', '@nestjs/core', 'rxjs'])
    await link(name, installed('typeorm', name))
  // A copy, so that it finds this folder's TypeORM.
  const nest = await installed('typeorm', '@nestjs/typeorm')
  await cp(nest, join(project, 'node_modules/@nestjs/typeorm'), { recursive: true })
})

afterAll(() => rm(project, { recursive: true, force: true }))

/** A listener has written each id into the text, which autoincrement would not have let it. */
async function expectIdsAhead(...command) {
  const options = { cwd: project, timeout: 50_000 }
  const { stdout } = await promisify(execFile)(process.execPath, command, options)
  expect(JSON.parse(stdout)).toEqual([
    { id: 1, text: 'id 1' },
    { id: 2, text: 'id 2' },
  ])
}

it('works from CJS with entities found by a glob', () => expectIdsAhead('glob.cjs'))

it('works with the ESM and CJS builds in one process', () => expectIdsAhead('both-builds.mjs'))

it('works unwired under NestJS', () => expectIdsAhead('nest.mjs'))

it('takes options in a NestJS dataSourceFactory', () => expectIdsAhead('nest.mjs', 'wired'))

it('works bundled and minified, TypeORM included', async () => {
  await build({
    ...quiet,
    cwd: project,
    entry: ['both-builds.mjs'],
    outDir: 'bundle',
    minify: true,
    shims: true,
    deps: { alwaysBundle: [/./], neverBundle: ['better-sqlite3'] },
  })
  // What is left proves that the bundle needs none of it.
  await rm(join(project, 'node_modules/@hilokit'), { recursive: true })
  await rm(join(project, 'node_modules/typeorm'))
  await expectIdsAhead('bundle/both-builds.mjs')
})
