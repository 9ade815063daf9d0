import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'

/** The oldest Node that each package's `engines` field allows. */
export const oldestNodes = { default: '20.19', mikroOrm: '22.17' }

function prefixOf(version: string): string {
  return join(import.meta.dirname, '../../.tools', `node-${version}`)
}

export function nodeAt(version: string): string {
  return join(prefixOf(version), 'bin/node')
}

export function installOldestNodes(): void {
  for (const version of Object.values(oldestNodes)) {
    if (existsSync(nodeAt(version))) continue
    const create = ['create', '--yes', '--quiet', '--prefix', prefixOf(version)]
    const source = ['--override-channels', '-c', 'conda-forge', `nodejs=${version}`]
    execFileSync('micromamba', [...create, ...source], { stdio: 'inherit' })
  }
}
