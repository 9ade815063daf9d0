export type { Driver } from './allocator/driver.ts'
export type { ChangeReport } from './allocator/operations.ts'
export type { GeneratorStatus, ServedStatus, UnservedStatus } from './allocator/status.ts'
export { fromMysql2, type Mysql2Client } from './drivers/mysql2.ts'
export { fromPg, type PgClient, type PgPool } from './drivers/pg.ts'
export { fromSqlite, type SqliteDatabase } from './drivers/sqlite.ts'
export { HiLoError, type ErrorCode } from './errors/hilo-error.ts'
export type { HealReason, HiLoEvents } from './events.ts'
export type { IdGenerator } from './generator.ts'
export { parseGuid, timedGuid, type ParsedGuid, type TimedGuidOptions } from './guid.ts'
export {
  createHiLo,
  type AdoptOptions,
  type CounterOptions,
  type HiLo,
  type KeyOptions,
  type ReleaseOptions,
  type SeriesTargets,
  type Targets,
} from './handle.ts'
export type { GeneratorOptions, HiLoOptions } from './options.ts'
export { defineSeries, type Series, type SeriesOptions } from './series/define-series.ts'
export type { NumberColumnOptions } from './series/number-column.ts'
export type { SeriesStatus } from './series/numbering.ts'
export type { NumberOptions } from './series/slot.ts'
