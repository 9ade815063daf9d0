// Prisma's runtime data model leaves out ids, defaults and foreign keys, and its own parser ships
// only with the CLI. The text read here has passed that parser, so this one validates nothing and
// passes over what it doesn't know: new syntax can't stop an application from starting.

/** A name, a string, a call such as `autoincrement()`, or a list. */
export interface Term {
  /** Empty for a list. */
  readonly text: string
  /** The label in `label: term`. */
  readonly label?: string | undefined
  /** A call's arguments or a list's items. */
  readonly terms?: readonly Term[] | undefined
}

export interface Block {
  /** `model`, `enum`, `datasource` and so on. */
  readonly kind: string
  readonly name: string
  readonly lines: readonly (readonly Term[])[]
}

const TOKEN = /"(?:[^"\\\n]|\\[^\n])*"|\/\/[^\n]*|\/\*[^]*?\*\/|@*[\p{L}\p{N}\p{M}_.-]+|[\n\S]/gu
const ESCAPE = /\\(?:u([\da-f]{4})|(.))/gis
const CONTROLS: Readonly<Record<string, string>> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' }

function unquote(token: string): string {
  if (!token.startsWith('"')) return token
  return token
    .slice(1, -1)
    .replace(ESCAPE, (_, code: string | undefined, mark: string) =>
      code ? String.fromCharCode(parseInt(code, 16)) : (CONTROLS[mark] ?? mark),
    )
}

export function readBlocks(text: string): Block[] {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token))
  let position = 0

  function readTerm(): Term {
    const token = tokens[position++] ?? ''
    if (token === '[') return { text: '', terms: readUpTo(']') }
    const next = tokens[position]
    if (next !== ':' && next !== '(') return { text: unquote(token) }
    position++
    return next === ':' ? { ...readTerm(), label: token } : { text: token, terms: readUpTo(')') }
  }

  function readUpTo(end: string): Term[] {
    const terms: Term[] = []
    while (position < tokens.length && tokens[position] !== end) {
      if (tokens[position] === ',' || tokens[position] === '\n') position++
      else terms.push(readTerm())
    }
    position++
    return terms
  }

  function readLines(): Term[][] {
    const lines: Term[][] = [[]]
    while (position < tokens.length && tokens[position] !== '}') {
      if (tokens[position] !== '\n') lines.at(-1)!.push(readTerm())
      else {
        position++
        lines.push([])
      }
    }
    position++
    return lines.filter((line) => line.length > 0)
  }

  const blocks: Block[] = []
  while (position < tokens.length) {
    const [kind, name] = readUpTo('{')
    if (kind && name) blocks.push({ kind: kind.text, name: name.text, lines: readLines() })
  }
  return blocks
}
