// What calls may fail with. The checker reports any other failure.

/** hilokit's names for a database that is out of reach, and those of the drivers and ORMs. */
export const OUTAGE = [
  /^(CONNECTION_LOST|TIMEOUT)/,
  // A failure of the application's own statement, which hilokit gives no name.
  /^unnamed.*(ECONNRE|EPIPE|terminat|closed|was killed|connection (error|lost)|can't reach)/is,
  /^unnamed.*(database system is|server conn crashed|login has been failing|WSREP has not)/is,
  // TypeORM's word for the next statement of a transaction whose connection broke.
  /^unnamed: Query runner already released/,
]

/** What busy writers get from these databases with autoincrement too. */
export const CONTENTION = {
  postgres: [],
  mysql: [/Deadlock found|write conflict or a deadlock|TransactionWriteConflict/],
  sqlite: [/^TIMEOUT|database is locked|Operation has timed out|Socket timeout/],
}
