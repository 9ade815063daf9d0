/** All that the command takes from its process. */
export interface Terminal {
  readonly cwd: string
  readonly env: Readonly<Record<string, string | undefined>>
  out(text: string): void
  err(text: string): void
}

/** Integers go out as strings, since a reader of JSON may round them. */
export function printJson(terminal: Terminal, value: unknown): void {
  const replacer = (_: string, each: unknown): unknown =>
    typeof each === 'bigint' ? String(each) : each
  terminal.out(`${JSON.stringify(value, replacer, 2)}\n`)
}

/** Names come from the database, and a series' scope from its users: none may steer the terminal. */
export function print(terminal: Terminal, ...lines: string[]): void {
  for (const line of lines) terminal.out(`${line.replace(/(?!\n)\p{Cc}/gu, '\uFFFD')}\n`)
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}
