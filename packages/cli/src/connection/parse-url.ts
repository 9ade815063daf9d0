// No message here quotes the URL: when it is malformed, any part of it may be the password.

import { usage } from '../errors.ts'

export interface ServerAddress {
  readonly dialect: 'postgres' | 'mysql'
  readonly host: string | undefined
  readonly port: number | undefined
  readonly user: string | undefined
  readonly password: string | undefined
  readonly database: string | undefined
  /** Prisma's `?schema=`, or JDBC's `?currentSchema=`. */
  readonly schema: string | undefined
  /** By name in lower case, without `-` and `_`, so `ssl-mode` and `sslMode` are one. */
  readonly parameters: ReadonlyMap<string, string>
}

interface FileAddress {
  readonly dialect: 'sqlite'
  readonly path: string
  readonly schema?: undefined
}

export type Address = ServerAddress | FileAddress

const FORMS = 'Use postgres://user:password@host/database, mysql://…, mariadb://… or file:./dev.db.'

const SERVERS: readonly [RegExp, ServerAddress['dialect']][] = [
  [/^(?:jdbc:)?(?:postgres(?:ql)?|pg(?:sql)?)(?:\+\w+)?:\/\//i, 'postgres'],
  [/^(?:jdbc:)?(?:mysql2?|mariadb)(?:\+\w+)?:\/\//i, 'mysql'],
]
const FILE_SCHEME = /^(?:file|(?:jdbc:)?sqlite3?):(?:\/\/)?/i
/** The parameters whose value may hold an `@`. Any other `@` belongs to the credentials. */
const FREE_TEXT =
  /[?&](?:user(?:name)?|password|application_name|options|host|ssl[\w-]*|socket\w*)=/i
const LOCATION = /^(\[[\da-f:.]+\]|[\w.%-]*)(?::(\d{1,5})?)?(?:\/([^?]*))?(?:\?(.*))?$/i

export function parseUrl(typed: string): Address {
  // `docker run --env-file` and `cmd /c set` pass the quotes on.
  const url = typed
    .trim()
    .replace(/^(["'`])(.*)\1$/, '$2')
    .trim()
  if (url === '') throw usage('The database URL is empty.', FORMS)
  for (const [scheme, dialect] of SERVERS)
    if (scheme.test(url)) return parseServer(dialect, url.replace(scheme, ''))
  if (FILE_SCHEME.test(url)) {
    const path = decode(url.replace(FILE_SCHEME, '').replace(/\?.*/, ''))
    return { dialect: 'sqlite', path: path.replace(/^\/(?=[a-z]:)/i, '') }
  }
  const scheme = /^([a-z][\w+.-]+):\/\//i.exec(url)?.[1]
  if (scheme) {
    const problem = `hilokit can't connect to a ${scheme}: URL; it needs the database's own address.`
    throw usage(problem, FORMS)
  }
  if (/:.*@|=/.test(url)) throw usage('The database URL has no scheme that hilokit knows.', FORMS)
  return { dialect: 'sqlite', path: url }
}

/** `new URL` would end the password at an unencoded `/`, `?` or `#`, and take it for the host. */
function parseServer(dialect: ServerAddress['dialect'], rest: string): ServerAddress {
  const at = rest.split(FREE_TEXT, 1)[0]!.lastIndexOf('@')
  const [, user, password] = /^([^:]*)(?::(.*))?$/s.exec(rest.slice(0, Math.max(at, 0)))!
  const [matched, host, port, database, query = ''] = LOCATION.exec(rest.slice(at + 1)) ?? []
  // With no `@` and nothing after the port, this is `user:password`, cut short at a comment sign.
  const isCut = at < 0 && port !== undefined && database === undefined && query === ''
  if (matched === undefined || isCut || Number(port) > 65_535) {
    throw usage(
      "The database URL doesn't end in one host, with its port and database.",
      `${FORMS} In a .env file, put quotes around a URL that has a #.`,
    )
  }
  const parameters = new Map(
    [...new URLSearchParams(query)].map(([name, value]) => [
      name.toLowerCase().replace(/[-_]/g, ''),
      value,
    ]),
  )
  const part = (text: string | undefined, name: string): string | undefined =>
    parameters.get(name) || decode(text ?? '') || undefined
  return {
    dialect,
    host: part(host?.replace(/^\[|\]$/g, ''), 'host'),
    port: Number(part(port, 'port')) || undefined,
    user: part(user, 'user'),
    password: part(password, 'password'),
    database: part(database, 'dbname'),
    schema: dialect === 'postgres' ? part(parameters.get('currentschema'), 'schema') : undefined,
    parameters,
  }
}

/** Text that isn't valid percent-encoding was never encoded. */
function decode(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}
