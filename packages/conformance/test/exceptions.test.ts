import { expect, it } from 'vitest'
import { exceptionFor } from '../src/exceptions.ts'
import { suite } from '../src/suite/index.ts'

const DIFF = "the ORM's schema diff is the same as without hilokit"
const REAL_PROCESSES =
  'real processes and autoincrement writers fill one table with no failed insert'

it('leaves a case out only for the adapter that its exception names', () => {
  expect(exceptionFor(DIFF, { adapter: 'plain' }, 'postgres')).toBeDefined()
  expect(exceptionFor(DIFF, { adapter: 'typeorm' }, 'postgres')).toBeUndefined()
})

it('leaves a case out only on the databases that its exception names', () => {
  expect(exceptionFor(REAL_PROCESSES, { adapter: 'drizzle' }, 'pglite')).toBeDefined()
  expect(exceptionFor(REAL_PROCESSES, { adapter: 'drizzle' }, 'postgres')).toBeUndefined()
})

it('gives each case a title of its own, so that an exception means one case', () => {
  const titles = Object.values(suite).flatMap(Object.keys)
  expect(new Set(titles).size).toBe(titles.length)
})
