import type { Failure } from '../log.ts'
import type { Endings, Evidence, Violation } from './evidence.ts'

/** Not "duplicate key" alone: ORMs quote a failed statement, and an upsert has those words. */
const KEY_VIOLATION = /duplicate (key value|entry)|unique constraint/i
/** Waits are counted in whole ticks, and a call's last step is taken just after its timer fires. */
const SLACK_MS = 250

export function isKeyViolation({ code, text }: Failure): boolean {
  return code === 'ID_TAKEN' || KEY_VIOLATION.test(text)
}

/** A call waits for the catalog, if it must read that first, and then for its ids. */
export function checkDeadlines({ entries, timeoutMs }: Evidence): Violation[] {
  return entries.flatMap((entry) =>
    entry.type === 'waited' && entry.ms > 2 * timeoutMs + SLACK_MS
      ? [{ rule: 'deadline', detail: `${entry.call} waited for ${entry.ms} ms.` }]
      : [],
  )
}

/**
 * Nothing failed but what the faults explain, and each failure of hilokit's has a name. A deadlock
 * may end the application's transaction, but a reservation must get past it.
 */
export function checkFailures(evidence: Evidence, endings: Endings): Violation[] {
  const { forgetting, expectedFailures } = evidence
  const violations: Violation[] = []
  for (const { call, operation, began, ended, failure } of endings.values()) {
    if (!failure) continue
    const message = `${failure.code ?? 'unnamed'}: ${failure.text}`
    const detail = `${call} (${operation}): ${message}`
    if (isKeyViolation(failure)) {
      // Every row has a name of its own, so the primary key has stopped an id's second use.
      if (forgetting && ended >= forgetting.until && began <= forgetting.healedBy) continue
      violations.push({ rule: 'unique', detail })
    } else if (
      (failure.inDraw && (!failure.code || failure.code === 'TRANSACTION_CONFLICT')) ||
      !expectedFailures.some((pattern) => pattern.test(message))
    ) {
      violations.push({ rule: 'failures', detail })
    }
  }
  return violations
}

/** After each fault, every worker ended its calls and did all kinds of work again. */
export function checkRecovery({ entries, recoveries }: Evidence): Violation[] {
  const recovered = new Set(
    entries.flatMap((entry) =>
      entry.type === 'recovered' ? `${entry.worker} ${entry.asked}` : [],
    ),
  )
  return recoveries.flatMap(({ asked, workers }, index) =>
    workers
      .filter((worker) => !recovered.has(`${worker} ${asked}`))
      .map((worker) => ({
        rule: 'recovery',
        detail: `${worker} never recovered from fault ${index}.`,
      })),
  )
}
