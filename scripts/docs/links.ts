import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { checkout, type Page } from './pages.ts'

function withoutCode(text: string): string {
  return text.replace(/^ *```[^]*?^ *```/gm, '')
}

/** As GitHub makes them from the headings. */
function anchorsOf(file: string): string[] {
  const headings = withoutCode(readFileSync(file, 'utf8')).match(/(?<=^#+ ).*/gm) ?? []
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )
}

export function brokenLinks({ path, text }: Page): string[] {
  const links = withoutCode(text).match(/(?<=\]\()(?!\w+:)[^)\s]+(?=\))/g) ?? []
  return links.flatMap((link) => {
    const [target, anchor] = link.split('#')
    const file = join(checkout, target ? join(dirname(path), target) : path)
    const found = existsSync(file) && (!anchor || anchorsOf(file).includes(anchor))
    return found ? [] : [`${path}: the link ${link} leads nowhere`]
  })
}
