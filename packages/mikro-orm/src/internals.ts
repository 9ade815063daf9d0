// Everything that hilokit reads or wraps of MikroORM beyond its documented API.

import { unsupportedVersion, type Row } from '@hilokit/core/adapter'
import {
  helper,
  UnitOfWork,
  ChangeSetPersister,
  type ChangeSet,
  type Configuration,
  type EntityManager,
  type EntityMetadata,
  type EntityName,
  type EntityProperty,
  type MikroORM,
  type Platform,
} from '@mikro-orm/core'

const SUPPORTED = '7.2 or a later 7.x'

export type Data = Record<string | symbol, unknown>
export type Change = ChangeSet<Data>

/** The slice of Kysely, and of the transactions that MikroORM passes around as `ctx`. */
export interface Executor {
  readonly isCommitted?: boolean
  readonly isRolledBack?: boolean
  executeQuery(query: CompiledQuery): Promise<{ rows: readonly Row[]; insertId?: unknown }>
}

export interface CompiledQuery {
  readonly sql: string
  readonly parameters: readonly unknown[]
  readonly query?: object
  readonly queryId?: object
}

export interface SqlConnection {
  readonly connected: boolean
  /** SQLite only. */
  readonly attachDatabases?: unknown
  connect(options?: unknown): Promise<void>
  ensureConnection(): Promise<void>
  getNativeClient(): Promise<unknown>
  getClient(): { connection(): { execute<T>(work: (only: Executor) => Promise<T>): Promise<T> } }
  begin(options?: WriteOptions): Promise<Executor>
  transactional<T>(work: (ctx: Executor) => Promise<T>, options: WriteOptions): Promise<T>
}

export interface WriteOptions {
  readonly ctx?: Executor | undefined
  readonly schema?: string | undefined
  readonly convertCustomTypes?: boolean | undefined
  readonly loggerContext?: unknown
  readonly signal?: unknown
  readonly inflightQueryAbortStrategy?: unknown
}

export interface WriteResult {
  affectedRows: number
  insertId?: unknown
  insertedIds?: unknown[]
  row?: Data | undefined
  rows: Data[]
}

export interface SqlDriver {
  /** The npm packages that it runs on. */
  readonly dependencies: readonly string[]
  readonly connection: SqlConnection
  readonly metadata: { find(entity: EntityName): EntityMetadata | undefined }
  getPlatform(): Platform
  getSchemaName(meta: EntityMetadata, options: { schema?: string | undefined }): string | undefined
  getTableName(meta: EntityMetadata, options: WriteOptions): string

  /** The next two came after 7.2.0. */
  getInsertReturningProperties(meta: EntityMetadata, rows: readonly Data[]): EntityProperty[]
  resolveInsertedPrimaryKeys(
    meta: EntityMetadata,
    rows: readonly Data[],
    result: WriteResult,
  ): unknown
  execute(sql: unknown, values: [], method: 'run', ctx: unknown, log: unknown): Promise<WriteResult>
  convertException(error: unknown): unknown
  close(force?: boolean): Promise<void>
  createQueryBuilder(...values: unknown[]): Builder
  find(entity: EntityName, where: unknown, options: object): Promise<Data[]>
  nativeInsertMany(
    entity: EntityName,
    rows: Data[],
    options?: WriteOptions,
    ...rest: unknown[]
  ): Promise<WriteResult>
  nativeUpdateMany(
    entity: EntityName,
    where: unknown[],
    rows: Data[],
    options?: WriteOptions,
    ...rest: unknown[]
  ): Promise<WriteResult>
  nativeClone(
    entity: EntityName,
    where: unknown,
    overrides?: Data,
    options?: WriteOptions,
  ): Promise<WriteResult>
  buildCloneFields(
    props: unknown,
    overrides: Data | undefined,
    meta: EntityMetadata,
  ): { selectFields: unknown[]; insertColumns: string[] }
}

export interface ConflictClause {
  /** Column names, or a raw fragment. */
  readonly fields: unknown
  readonly ignore?: boolean
  /** Names, or values by name. Once compiled they are columns, and none means all of the first row's. */
  merge?: string[] | Data | undefined
}

/** What a QueryBuilder compiles to, just before it becomes SQL. */
interface NativeQuery {
  readonly options: { onConflict?: ConflictClause | undefined; returning?: unknown[] }
  /** The SQL so far. */
  readonly parts: string[]
  addOnConflictClause(): void
}

/** The QueryBuilder. Its rows are keyed by column name, and converted for the database. */
export interface Builder {
  readonly driver: SqlDriver
  readonly em?: unknown
  readonly mainAlias: { meta?: EntityMetadata; rawTableName?: string; subQuery?: unknown }
  readonly state: {
    readonly type?: string
    readonly insertSubQuery?: unknown
    data?: Data | Data[]
    readonly onConflict?: readonly ConflictClause[]
    finalized: boolean
  }
  context: Executor | undefined
  loggerContext: unknown
  clone(reset: true): Builder
  getSchema(alias: Builder['mainAlias']): string | undefined
  getNativeQuery(): NativeQuery
  processReturningStatement(query: NativeQuery, meta: unknown, data: unknown, fields: unknown): void
  execute(method?: string, options?: unknown): Promise<unknown>
}

/** The steps of a flush that run inside its transaction, each on the rows of one table. */
export interface Flusher {
  getChangeSets(): Change[]
  getChangeSetPersister(): Persister
  commitCreateChangeSets(changes: Change[], ctx?: Executor): Promise<void>
  /** Moves each of these references to an UPDATE of its own, if its target has no row yet. */
  findExtraUpdates(change: Change, references: EntityProperty[]): void
}

interface Persister {
  executeInserts(changes: Change[], options?: WriteOptions, ...rest: unknown[]): Promise<void>
}

export interface SchemaGenerator {
  getOrderedMetadata(schema?: string): EntityMetadata[]
  create(options?: { schema?: string }): Promise<void>
  update(options?: unknown): Promise<void>
  drop(options?: { schema?: string }): Promise<void>
}

export interface Extensions {
  getExtension(name: string): unknown
}

/** The connection settings that hilokit's own connections must follow too. */
export interface ConnectionSettings {
  readonly password?: string | (() => string | Promise<string>)
  readonly sessionContext?: string
  onCreateConnection?(connection: Pick<Executor, 'executeQuery'>): Promise<void>
  onReserveConnection?(connection: Pick<Executor, 'executeQuery'>): Promise<void>
}

/** What `defineEntity`'s property builders are underneath. */
interface PropertyBuilder {
  readonly '~options': object
  assignOptions(options: object): object
}

type Method = (...values: never[]) => unknown

function checked<T>(value: unknown, owner: string, members: readonly (keyof T & string)[]): T {
  const missing = members.find((member) => !(member in (value as object)))
  if (missing) throw unsupportedVersion('MikroORM', `${owner}.${missing}`, SUPPORTED)
  return value as T
}

/** Replaces a method of one object, or of a prototype. */
export function wrap<T extends Record<Name, Method>, Name extends keyof T>(
  target: T,
  name: Name,
  around: (original: T[Name]) => (this: T, ...values: Parameters<T[Name]>) => ReturnType<T[Name]>,
): void {
  target[name] = around(target[name]) as T[Name]
}

/** A driver of any database: ask {@link checkDriver} before using more than its name. */
export function driverOf(owner: MikroORM | EntityManager): SqlDriver {
  const driver: unknown = owner.config.getDriver()
  return driver as SqlDriver
}

/**
 * The entity manager that a call on this one goes to. MikroORM finds it by the context's name, which
 * another instance may share, and that one's transaction is on another database.
 */
export function contextOf(em: EntityManager): EntityManager | undefined {
  const current = em.getContext(false)
  return current.config === em.config ? current : undefined
}

export function checkDriver(driver: SqlDriver): void {
  checked<SqlDriver>(driver, 'driver', [
    'createQueryBuilder',
    'getSchemaName',
    'getTableName',
    'convertException',
    'nativeClone',
    'buildCloneFields',
  ])
  checked<SqlConnection>(driver.connection, 'connection', ['connected', 'getNativeClient', 'begin'])
  checked<Flusher>(UnitOfWork.prototype, 'UnitOfWork', [
    'commitCreateChangeSets',
    'findExtraUpdates',
    'getChangeSetPersister',
  ])
  checked<Persister>(ChangeSetPersister.prototype, 'ChangeSetPersister', ['executeInserts'])
}

/**
 * Whether the adapter may stand in for `nativeInsertMany`. One that the application has put in its
 * place must see every insert.
 */
export function hasFamiliarInsert(driver: SqlDriver): boolean {
  let owner = driver
  while (!Object.hasOwn(owner, 'nativeInsertMany')) owner = Object.getPrototypeOf(owner)
  return (
    owner !== driver &&
    owner.nativeInsertMany.name === 'nativeInsertMany' &&
    ['AbstractSqlDriver', 'MySqlDriver'].includes(owner.constructor.name) &&
    ['getInsertReturningProperties', 'resolveInsertedPrimaryKeys'].every((name) => name in driver)
  )
}

export function flusherOf(unitOfWork: unknown): Flusher {
  return unitOfWork as Flusher
}

/** The prototype that every QueryBuilder's `execute` comes from, clones and subclasses included. */
export function builderPrototypeOf(builder: object): Builder {
  if (!Object.hasOwn(builder, 'execute')) return builderPrototypeOf(Object.getPrototypeOf(builder))
  return checked<Builder>(builder, 'QueryBuilder', [
    'state',
    'mainAlias',
    'getSchema',
    'getNativeQuery',
    'processReturningStatement',
  ])
}

/** Puts assignments first in a MySQL upsert. */
export function prependAssignments(builder: Builder, assignments: string): void {
  const members = ['parts', 'addOnConflictClause'] as const
  const query = checked<NativeQuery>(builder.getNativeQuery(), 'NativeQueryBuilder', members)
  wrap(query, 'addOnConflictClause', (add) => () => {
    const start = query.parts.length
    add.call(query)
    const keywords = 'on duplicate key update'
    if (query.parts[start] !== keywords) throw unsupportedVersion('MikroORM', keywords, SUPPORTED)
    query.parts[start] = `${keywords} ${assignments},`
  })
}

export function schemaGeneratorOf(extension: unknown): SchemaGenerator {
  return checked<SchemaGenerator>(extension, 'SchemaGenerator', ['getOrderedMetadata'])
}

export function propertyBuilderOf(builder: object): PropertyBuilder {
  return checked<PropertyBuilder>(builder, 'property builder', ['assignOptions'])
}

export function settingsOf(config: Configuration): ConnectionSettings {
  const settings: unknown = config.getAll()
  return settings as ConnectionSettings
}

/** Kysely's `CompiledQuery.raw`, which can't be imported from a package that doesn't depend on it. */
export function compiled(sql: string, parameters: readonly unknown[] = []): CompiledQuery {
  const query = { kind: 'RawNode', sqlFragments: [sql], parameters: [] }
  return { sql, parameters, query, queryId: { queryId: 'hilokit' } }
}

/** Payloads that point at a new entity hold a placeholder for its key, read just before they run. */
export function setPlaceholder(entity: object, value: unknown): void {
  const placeholder: unknown = helper(entity).__identifier
  ;(placeholder as { setValue(value: unknown): void } | undefined)?.setValue(value)
}

/** Makes the next change set of this entity include the property. */
export function dropFromSnapshot(entity: object, property: string): void {
  Reflect.deleteProperty(helper(entity).__originalEntityData ?? {}, property)
}

export function schemaOf(entity: object): string | undefined {
  return helper(entity).__schema
}

export function metaOf(entity: object): EntityMetadata {
  return helper(entity).__meta
}

/** Table-per-type inheritance has a change set for each table. This one inserts the key. */
export function rootChangeOf(change: Change): Change {
  return change.tptChangeSets?.at(-1) ?? change
}

/** Of a table-per-type entity's change sets, the one for the table that has this property. */
export function changeHolding(change: Change, property: string): Change {
  const holds = ({ meta }: Change): boolean =>
    meta.ownProps?.some(({ name }) => name === property) ?? false
  return change.tptChangeSets?.find(holds) ?? change
}
