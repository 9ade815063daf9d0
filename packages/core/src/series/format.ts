import { fullWidthBraces, notOneCounter, repeatingFormat, unknownToken } from '../errors/series.ts'

export type Field = 'YYYY' | 'YY' | 'MM' | 'DD' | 'scope'
export type Part = { readonly text: string } | { readonly field: Field }

/** How often a series' counter starts again. */
export type Restart = 'never' | 'yearly' | 'monthly' | 'daily'

export interface Format {
  readonly prefix: readonly Part[]
  /** The digits that the counter is padded to. */
  readonly width: number
  readonly suffix: readonly Part[]
  readonly fields: ReadonlySet<Field>
  readonly restarts: Restart
}

/** An escaped brace, a token, a stray brace or a run of text. */
const PIECE = /\{\{|\}\}|\{([^{}]*)\}|[{}]|[^{}]+/g
const DATE_FIELDS = ['YYYY', 'YY', 'MM', 'DD'] as const
// Chinese and Japanese keyboards type these, and the token would silently be printed as text.
const FULL_WIDTH_TOKEN = /｛\s*(?:[YMD][YMD./_-]+|scope|[#＃]+)\s*｝/i

/**
 * Reads a format, refusing any that could give one text twice within a scope.
 *
 * Within a scope every part but the counter has a fixed width. So a text's length tells where each
 * part is, even when the counter outgrows its padding beside other digits, and two texts are equal
 * only if their date parts and counters are. That is why there is no unpadded {M} or {D}. What is
 * left to check is that the date parts name one period: no month without its year.
 */
export function parseFormat(series: string, format: string): Format {
  const mistyped = FULL_WIDTH_TOKEN.exec(format)
  if (mistyped) throw fullWidthBraces(series, mistyped[0])

  const prefix: Part[] = []
  const suffix: Part[] = []
  const widths: number[] = []
  for (const [piece, inside] of format.matchAll(PIECE)) {
    const token = inside?.trim()
    if (token && /^#+$/.test(token)) {
      widths.push(token.length)
      continue
    }
    const parts = token === undefined ? readText(piece) : readToken(token)
    if (!parts) throw unknownToken(series, piece)
    const side = widths.length === 0 ? prefix : suffix
    side.push(...parts)
  }

  const [width] = widths
  if (!width || widths.length > 1) throw notOneCounter(series, widths.length)
  const fields = new Set(
    [...prefix, ...suffix].flatMap((part) => ('field' in part ? part.field : [])),
  )
  return { prefix, width, suffix, fields, restarts: restartOf(series, fields) }
}

function readText(piece: string): Part[] | undefined {
  if (piece === '{' || piece === '}') return undefined
  return [{ text: piece === '{{' || piece === '}}' ? piece.charAt(0) : piece }]
}

/** Letter case is free, and date parts may share their braces, as in {yyyyMMdd} or {YYYY-MM}. */
function readToken(token: string): Part[] | undefined {
  if (token.toLowerCase() === 'scope') return [{ field: 'scope' }]
  const parts: Part[] = []
  for (const [run] of token.toUpperCase().matchAll(/Y+|M+|D+|./gs)) {
    const field = DATE_FIELDS.find((name) => name === run)
    if (field) parts.push({ field })
    else if ('-/._'.includes(run)) parts.push({ text: run })
    else return undefined
  }
  return parts.some((part) => 'field' in part) ? parts : undefined
}

function restartOf(series: string, fields: ReadonlySet<Field>): Restart {
  const hasYear = fields.has('YYYY') || fields.has('YY')
  if (fields.has('DD') && !fields.has('MM')) throw repeatingFormat(series, '{DD}', '{MM}')
  if (fields.has('MM') && !hasYear) throw repeatingFormat(series, '{MM}', '{YYYY}')
  if (fields.has('DD')) return 'daily'
  if (fields.has('MM')) return 'monthly'
  return hasYear ? 'yearly' : 'never'
}
