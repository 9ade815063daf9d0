import { NATIVE, ownerOf, rowOf, type Generator, type Run } from '../log.ts'
import { crashedBetween, type Endings, type Evidence, type Violation } from './evidence.ts'

/** Ids that one call was handed. */
interface Claim {
  readonly first: number
  readonly last: number
  readonly call: string
  readonly began: number
  readonly ended: number
  /** It came from `next()` or `take()`, not with an insert. */
  readonly drawn: boolean
  /** It was handed out inside a transaction that didn't commit. */
  readonly undone: boolean
}

export type Claims = Map<Generator, Claim[]>

/** Every id that was handed out: those in the logs, and those that only the tables know. */
export function gatherClaims({ entries, rows }: Evidence, endings: Endings): Claims {
  const claims: Claims = new Map()
  function add(generator: Generator, runs: Run[], terms: Omit<Claim, 'first' | 'last'>): void {
    if (!claims.has(generator)) claims.set(generator, [])
    for (const [first, last] of runs) claims.get(generator)!.push({ first, last, ...terms })
  }

  const storing = new Set<string>()
  const reported = new Set<string>()
  const committed = new Set<string>()
  for (const table of Object.values(rows))
    for (const { name } of table) committed.add(ownerOf(name))
  for (const entry of entries) {
    if (entry.type === 'storing') storing.add(entry.call)
    if (entry.type !== 'drawn' && entry.type !== 'inserted') continue
    const { call, began, ended, inTransaction } = entry
    const undone = inTransaction && endings.get(call)?.outcome !== 'done' && !committed.has(call)
    const terms = { call, began, ended, undone }
    if (entry.type === 'drawn') add(entry.generator, entry.ids, { ...terms, drawn: true })
    else if (entry.ids && !storing.has(call)) {
      add(entry.table, entry.ids, { ...terms, drawn: false })
      for (let index = 0; index < entry.count; index++)
        reported.add(rowOf(call, entry.first + index).name)
    }
  }

  for (const [table, stored] of Object.entries(rows)) {
    for (const { id, name } of stored) {
      const call = ownerOf(name)
      if (reported.has(name) || storing.has(call)) continue
      const { began = Infinity, ended = Infinity } = endings.get(call) ?? {}
      add(table as Generator, [[id, id]], { call, began, ended, drawn: false, undone: false })
    }
  }
  return claims
}

export interface UniqueVerdict {
  readonly violations: Violation[]
  /** Ids that were handed out again within the stated limits. */
  readonly excused: number
}

/** No id was handed out twice. */
export function checkUnique(
  evidence: Evidence,
  claims: Claims,
  lostCalls: ReadonlySet<string>,
): UniqueVerdict {
  const violations: Violation[] = []
  let excused = 0
  for (const [generator, all] of claims) {
    let open: Claim[] = []
    for (const claim of all.toSorted((a, b) => a.first - b.first)) {
      open = open.filter(({ last }) => last >= claim.first)
      for (const other of open) {
        const allowed =
          mayRepeat(evidence, other, claim, lostCalls) ||
          mayRepeat(evidence, claim, other, lostCalls)
        if (allowed) excused += Math.min(claim.last, other.last) - claim.first + 1
        else {
          const detail = `${generator} ${claim.first} went to both ${other.call} and ${claim.call}.`
          violations.push({ rule: 'unique', detail })
        }
      }
      open.push(claim)
    }
  }
  return { violations, excused }
}

/** The limits of the promise, as docs/guarantees.md states them. There are no other excuses. */
function mayRepeat(
  evidence: Evidence,
  earlier: Claim,
  later: Claim,
  lostCalls: ReadonlySet<string>,
): boolean {
  if (earlier.began > later.ended || earlier.call === later.call) return false
  const { dialect, losesCommits, forgetting } = evidence
  if (earlier.undone && dialect === 'sqlite') return true
  const crashed = crashedBetween(evidence, earlier.began, later.ended)
  // AUTO_INCREMENT's own habit, which is none of hilokit's doing: both ids lie above the fence.
  if (crashed && earlier.undone && [earlier, later].every(({ call }) => call.startsWith(NATIVE)))
    return true
  if (crashed && dialect === 'postgres') {
    if (earlier.undone) return true
    if (losesCommits && !earlier.drawn && lostCalls.has(earlier.call)) return true
  }
  // Whatever the database forgets, a process remembers what it has reserved itself.
  if (earlier.drawn && later.drawn && ownerOf(earlier.call) === ownerOf(later.call)) return false
  return (
    forgetting !== undefined && later.ended >= forgetting.from && isForgotten(evidence, earlier)
  )
}

/** Whether the claim may come from a reservation that the database no longer knows of. */
function isForgotten({ forgetting, maxAgeMs }: Evidence, { began, ended }: Claim): boolean {
  if (!forgetting) return false
  return ended >= forgetting.from && began <= forgetting.until + maxAgeMs
}

/**
 * No id was handed out more than `maxAgeMs` after its reservation. Reservations rise, so an id was
 * reserved before any higher one was handed out, by whichever process.
 */
export function checkAge(evidence: Evidence, claims: Claims): Violation[] {
  const violations: Violation[] = []
  for (const [generator, all] of claims) {
    const draws = all.filter(({ drawn }) => drawn)
    const witnesses = draws
      .filter((claim) => !claim.undone && !isForgotten(evidence, claim))
      .sort((a, b) => b.ended - a.ended)
    let highest: Claim | undefined
    for (const claim of draws.sort((a, b) => a.began - b.began)) {
      while (witnesses.length > 0 && claim.began - witnesses.at(-1)!.ended > evidence.maxAgeMs) {
        const witness = witnesses.pop()!
        if (!highest || witness.last > highest.last) highest = witness
      }
      if (!highest || claim.first >= highest.last) continue
      const detail =
        `${generator} ${claim.first} went to ${claim.call} ${claim.began - highest.ended} ms ` +
        `after ${highest.last} went to ${highest.call}.`
      violations.push({ rule: 'age', detail })
    }
  }
  return violations
}
