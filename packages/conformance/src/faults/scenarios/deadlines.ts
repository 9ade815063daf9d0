/** Short enough to be reached. A slow machine may reach it too, which only adds failures. */
export const SHORT_DEADLINE = { timeoutMs: 600 }

/** How long a fault must last for a call that ignores its deadline to be found out. */
export const PAST_DEADLINE_MS = 3 * SHORT_DEADLINE.timeoutMs
