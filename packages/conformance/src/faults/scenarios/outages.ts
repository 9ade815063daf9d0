// What calls may fail with while the database is out of reach.

/** hilokit's names for it, and the many ways in which drivers and ORMs say the same. */
export const OUTAGE = [
  /^(CONNECTION_LOST|TIMEOUT)/,
  // A failure of the application's own statement, which hilokit gives no name.
  /^unnamed.*(ECONNRE|EPIPE|terminat|closed|was killed|connection (error|lost)|can't reach)/is,
  /^unnamed.*(database system is|server conn crashed|login has been failing|WSREP has not)/is,
]

/** Short enough to be reached. A slow machine may reach it too, which only adds failures. */
export const SHORT_DEADLINE = { timeoutMs: 600 }

/** How long a fault must last for a call that ignores its deadline to be found out. */
export const PAST_DEADLINE_MS = 3 * SHORT_DEADLINE.timeoutMs
