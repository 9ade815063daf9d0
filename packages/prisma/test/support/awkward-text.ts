import * as fc from 'fast-check'

export const RUNS = { seed: 7, numRuns: 400 }

const MARKS = [...'"`\'?,().;\\\n{}[]:', '$1', '--', '/*', '*/', '//', ', ', '\u2028']
const WORDS = [' VALUES ', 'DEFAULT', '@id', '@@ignore', 'model X {', '订单', 'طلب', '🙂']

/** Text that a careless reader of SQL or of a schema would take for syntax. */
export const text = fc
  .array(
    fc.oneof(
      fc.constantFrom(...MARKS, ...WORDS),
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 3 }),
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((parts) => parts.join(''))
