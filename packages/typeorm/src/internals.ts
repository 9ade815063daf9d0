// Everything that hilokit reads or wraps of TypeORM beyond its public API.

import { unsupportedVersion } from '@hilokit/core/adapter'
import {
  type DataSource,
  InsertQueryBuilder,
  type EntityMetadata,
  type EntityTarget,
  type InsertResult,
  type ObjectLiteral,
  type QueryRunner,
  type SaveOptions,
} from 'typeorm'
import { CascadesSubjectBuilder } from 'typeorm/persistence/subject-builder/CascadesSubjectBuilder.js'
import type { Subject } from 'typeorm/persistence/Subject.js'
import { SubjectDatabaseEntityLoader } from 'typeorm/persistence/SubjectDatabaseEntityLoader.js'
import { SubjectExecutor } from 'typeorm/persistence/SubjectExecutor.js'

export { ClosureSubjectExecutor } from 'typeorm/persistence/tree/ClosureSubjectExecutor.js'
export { MaterializedPathSubjectExecutor } from 'typeorm/persistence/tree/MaterializedPathSubjectExecutor.js'
export { NestedSetSubjectExecutor } from 'typeorm/persistence/tree/NestedSetSubjectExecutor.js'
export { BroadcasterResult } from 'typeorm/subscriber/BroadcasterResult.js'

/** One entity's part in a `save()`. */
export type { Subject }
export type ColumnMetadata = EntityMetadata['columns'][number]
export type InsertBuilder = InsertQueryBuilder<ObjectLiteral>

export interface BuilderInternals {
  readonly queryRunner?: QueryRunner
  readonly expressionMap: InsertBuilder['expressionMap'] & {
    /** TypeORM 0.3 only: a conflict clause as text. */
    readonly onConflict?: string
    /** TypeORM 0.3 only: values for the driver's own placeholders. */
    readonly nativeParameters?: ObjectLiteral
  }
  execute(): Promise<InsertResult>
  getValueSets(): ObjectLiteral[]
}

/** Runs one chunk of a `save()`, once TypeORM has decided what to insert and what to update. */
export interface Executor {
  readonly queryRunner: QueryRunner
  readonly options?: SaveOptions
  insertSubjects: Subject[]
  /** Sorts the subjects into inserts and updates. The constructor calls it, before any BEGIN. */
  recompute(): void
  execute(): Promise<void>
  executeInsertOperations(): Promise<void>
  groupBulkSubjects(subjects: Subject[], type: 'insert'): [Record<string, Subject[]>, string[]]
  /** Copies what the database generated to the entities, after the last statement. */
  updateSpecialColumnsInPersistedEntities(): void
}

/** Looks up the rows of the entities that have an id, which turns their inserts into updates. */
interface Loader {
  readonly subjects: Subject[]
  load(operation: string): Promise<void>
}

/** Adds a subject for each entity that a `save()` cascades to. */
export interface Cascades {
  readonly allSubjects: Subject[]
  findByPersistEntityLike(
    target: EntityTarget<ObjectLiteral>,
    entity: ObjectLiteral,
  ): Subject | undefined
}

interface RunnerInternals {
  readonly transactionDepth: number
  readonly databaseConnection?: unknown
  readonly databaseConnectionPromise?: Promise<unknown>
}

interface DriverInternals {
  /** Only TypeORM 0.3 takes the last argument, and needs it. */
  escapeQueryWithParameters(sql: string, named: object, native: object): [string, unknown[]]
  readonly isReplicated?: boolean
  /** better-sqlite3's database. */
  readonly databaseConnection?: unknown
  /** pg's pool. */
  readonly master?: unknown
  /** mysql2's pool, or with replication its cluster. */
  readonly pool?: object
  readonly poolCluster?: { readonly _nodes: { readonly MASTER: { readonly pool: object } } }
}

function checked<T>(owner: { prototype: object }, name: string, methods: readonly string[]): T {
  for (const method of methods) {
    if (typeof Reflect.get(owner.prototype, method) !== 'function')
      throw unsupportedVersion('TypeORM', `${name}.${method}`, '0.3.31 or 1.x')
  }
  return owner.prototype as T
}

export const builderPrototype = checked<BuilderInternals>(
  InsertQueryBuilder,
  'InsertQueryBuilder',
  [
    'execute',
    'getValueSets',
    'getInsertedColumns',
    'createColumnValueExpression',
    'createInsertExpression',
    'createParameter',
    'replacePropertyNamesForTheWholeQuery',
  ],
)

export const executorPrototype = checked<Executor>(SubjectExecutor, 'SubjectExecutor', [
  'recompute',
  'execute',
  'executeInsertOperations',
  'groupBulkSubjects',
  'updateSpecialColumnsInPersistedEntities',
])

export const loaderPrototype = checked<Loader>(
  SubjectDatabaseEntityLoader,
  'SubjectDatabaseEntityLoader',
  ['load'],
)

export const cascadesPrototype = checked<Cascades>(
  CascadesSubjectBuilder,
  'CascadesSubjectBuilder',
  ['findByPersistEntityLike'],
)

/** The methods as they were before hilokit wrapped them. */
export const stock = {
  executeInsert: builderPrototype.execute,
  executeInsertOperations: executorPrototype.executeInsertOperations,
  findSubject: cascadesPrototype.findByPersistEntityLike,
}

export function runnerInternals(runner: QueryRunner): RunnerInternals {
  return runner as QueryRunner & RunnerInternals
}

export function driverInternals({ driver }: DataSource): DriverInternals {
  return driver as DriverInternals
}

export function primaryPool(dataSource: DataSource): unknown {
  const { master, pool, poolCluster } = driverInternals(dataSource)
  return master ?? pool ?? poolCluster?._nodes.MASTER.pool
}

/** TypeORM 0.3 calls it `connection`. */
export function dataSourceOf(owner: { readonly connection: DataSource }): DataSource {
  return (owner as { readonly dataSource?: DataSource }).dataSource ?? owner.connection
}

/** TypeORM brands its objects, because `instanceof` fails between copies of it. */
export function isDataSource(value: unknown): value is DataSource {
  const brand = (value as Partial<DataSource> | null | undefined)?.['@instanceof']
  return brand === Symbol.for('DataSource')
}

const NOTE = Symbol.for('hilokit.typeorm.column')

/**
 * A column option that carries a note to the column's metadata. TypeORM copies only the options
 * that it knows, and `query` is one that it copies from decorators and entity schemas alike but
 * calls for virtual columns only. So the note follows inheritance and embedding, and needs no
 * registry of classes, whose names a minifier changes.
 */
export function withNote(note: object): { query: () => string } {
  return { query: Object.assign(() => '', { [NOTE]: note }) }
}

export function noteOn(column: ColumnMetadata): unknown {
  return column.query && Reflect.get(column.query, NOTE)
}
