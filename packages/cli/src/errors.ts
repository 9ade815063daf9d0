import { HiLoError, type ErrorCode } from '@hilokit/core'

export const EXIT = { ok: 0, problem: 1, usage: 2, database: 3 } as const

/** A failure of the command's own, as opposed to the library's. */
export class CommandError extends Error {
  readonly code: 'USAGE' | 'CANNOT_CONNECT'

  constructor(code: CommandError['code'], problem: string, fix: string) {
    super(`${problem} ${fix}`)
    this.code = code
  }
}

export function usage(problem: string, fix: string): CommandError {
  return new CommandError('USAGE', problem, fix)
}

const BAD_INPUT: readonly (ErrorCode | CommandError['code'])[] = [
  'COLUMN_NOT_FOUND',
  'INVALID_ARGUMENT',
  'INVALID_OPTION',
  'TABLE_NOT_FOUND',
  'USAGE',
]

export function isExpected(error: unknown): error is CommandError | HiLoError {
  return error instanceof CommandError || error instanceof HiLoError
}

export function exitCodeOf({ code }: CommandError | HiLoError): number {
  return BAD_INPUT.includes(code) ? EXIT.usage : EXIT.database
}
