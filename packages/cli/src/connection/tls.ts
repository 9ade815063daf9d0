import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { usage } from '../errors.ts'

interface Tls {
  /** How much of the server's certificate is checked. */
  readonly verify: 'nothing' | 'issuer' | 'issuer-and-host'
  readonly ca: Buffer | undefined
  readonly cert: Buffer | undefined
  readonly key: Buffer | undefined
}

type Parameters = ReadonlyMap<string, string>

/** As in node-postgres, asking for TLS checks the certificate unless the URL says not to. */
const MODES: readonly [RegExp, Tls['verify'] | false][] = [
  [/^(disabled?|false|0)$/, false],
  [/^(no.verify|accept_invalid_certs)$|^\{.*"rejectunauthorized"\s*:\s*false/, 'nothing'],
  [/^verify.ca$/, 'issuer'],
  [/^(prefer(red)?|required?|verify.(full|identity)|strict|true|1|\{.*\})$/, 'issuer-and-host'],
]

/** Reads libpq's, MySQL's, mysql2's and Prisma's parameters. Undefined if the URL has none. */
export function readTls(parameters: Parameters, cwd: string): Tls | false | undefined {
  if (parameters.has('sslidentity'))
    throw usage("hilokit can't read sslidentity.", 'Give PEM files as sslcert and sslkey.')
  const file = (name: string): Buffer | undefined => readPem(name, parameters.get(name), cwd)
  const modes = ['sslmode', 'sslaccept', 'ssl'].flatMap((name) => modeOf(name, parameters))
  if (modes[0] === false) return false

  const key = file('sslkey')
  const cert = file('sslcert')
  // To Prisma, an sslcert with no key is the server's.
  const ca = file('sslrootcert') ?? file('sslca') ?? (key ? undefined : cert)
  if (modes.length === 0 && !ca && !key) return undefined
  let verify = modes.includes('nothing') ? 'nothing' : modes[0] || 'issuer-and-host'
  if (
    parameters.get('uselibpqcompat') === 'true' &&
    /^(prefer|require)$/.test(parameters.get('sslmode') ?? '')
  )
    verify = ca ? 'issuer' : 'nothing'
  return { verify, ca, cert: key && cert, key }
}

function modeOf(name: string, parameters: Parameters): (Tls['verify'] | false)[] {
  const value = parameters.get(name)?.toLowerCase()
  if (value === undefined) return []
  const mode = MODES.find(([pattern]) => pattern.test(value))
  if (mode) return [mode[1]]
  const fix = 'Use sslmode=disable, no-verify, verify-ca or verify-full.'
  throw usage(`The URL's ${name} has a value that hilokit doesn't know.`, fix)
}

function readPem(name: string, path: string | undefined, cwd: string): Buffer | undefined {
  if (!path || path === 'system') return undefined
  try {
    return readFileSync(resolve(cwd, path))
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw usage(`Can't read the URL's ${name} file (${code}).`, `Its path is taken from ${cwd}.`)
  }
}
