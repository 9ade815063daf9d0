import { globSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

export const checkout = resolve(import.meta.dirname, '../..')

export interface Page {
  /** From the checkout's root. */
  readonly path: string
  readonly text: string
}

export function readPages(): Page[] {
  const patterns = ['*.md', 'docs/*.md', 'examples/*.md', 'packages/*/README.md']
  return globSync(patterns, { cwd: checkout }).map((path) => ({
    path,
    text: readFileSync(join(checkout, path), 'utf8'),
  }))
}
