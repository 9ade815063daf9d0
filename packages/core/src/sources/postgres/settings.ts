/** Makes this transaction's commit wait for the disk even where the default is not to. */
export const COMMIT_DURABLY = `set_config('synchronous_commit',
  replace(current_setting('synchronous_commit'), 'off', 'on'), true)`

/** A statement that waits for a lock gives up in the server too, and leaves no backend behind. */
export const WAIT_BRIEFLY = `set_config('lock_timeout', '1s', true)`

/** Reading the highest key there would make concurrent inserts fail to serialize. */
export const IS_SERIALIZABLE = `current_setting('transaction_isolation') = 'serializable'`
