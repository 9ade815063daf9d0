import type { KeyName } from '@hilokit/core/adapter'

/** The slice of a contract that says which ids are generated, and what their models are called. */
export interface Contract {
  readonly storage: { readonly namespaces: Readonly<Record<string, StorageNamespace>> }
  readonly domain: { readonly namespaces: Readonly<Record<string, DomainNamespace>> }
}

interface StorageNamespace {
  readonly entries: { readonly table?: Readonly<Record<string, Table>> }
}

interface Table {
  readonly columns: Readonly<
    Record<
      string,
      { readonly codecId: string; readonly default?: { readonly expression?: string } }
    >
  >
  readonly primaryKey?: { readonly columns: readonly string[] }
}

interface DomainNamespace {
  readonly models?: Readonly<
    Record<string, { readonly storage: { readonly namespaceId?: string; readonly table?: string } }>
  >
}

export interface TableKey extends KeyName {
  readonly namespace: string
  readonly column: string
  /** The model holds it as a bigint. */
  readonly bigint: boolean
}

/** Its tables are found through the search path. */
const UNBOUND = 'unbound'

function schemaOf(namespace: string): string | undefined {
  return namespace === UNBOUND ? undefined : namespace
}

/** Where named counters and series are kept: with the counter model or, failing that, the others. */
export function homeSchema({ storage }: Contract, counterTable: string): string | undefined {
  const used = Object.entries(storage.namespaces)
    .map(([name, { entries }]) => ({ name, tables: Object.keys(entries.table ?? {}) }))
    .filter(({ tables }) => tables.length > 0)
  const declaring = used.filter(({ tables }) => tables.includes(counterTable))
  const names = (declaring.length > 0 ? declaring : used).map(({ name }) => name)
  return schemaOf(names.includes('public') ? 'public' : (names[0] ?? 'public'))
}

/** Every `@default(autoincrement())` id in the contract. */
export function keysIn(contract: Contract): TableKey[] {
  return findKeys(contract, ({ columns, primaryKey }) =>
    primaryKey?.columns.find((name) => columns[name]?.default?.expression === 'autoincrement()'),
  )
}

/** Every id that is one column of text. */
export function textKeysIn(contract: Contract): TableKey[] {
  return findKeys(contract, ({ columns, primaryKey }) => {
    const [name, ...others] = primaryKey?.columns ?? []
    const isText = name !== undefined && /\/(text|(var)?char)@/.test(columns[name]!.codecId)
    return isText && others.length === 0 ? name : undefined
  })
}

function findKeys(
  { storage, domain }: Contract,
  keyOf: (table: Table) => string | undefined,
): TableKey[] {
  const models = Object.values(domain.namespaces).flatMap((of) => Object.entries(of.models ?? {}))
  return Object.entries(storage.namespaces).flatMap(([namespace, { entries }]) =>
    Object.entries(entries.table ?? {}).flatMap(([table, definition]) => {
      const column = keyOf(definition)
      if (column === undefined) return []
      const [alias] =
        models.find(([, { storage: at }]) => at.table === table && at.namespaceId === namespace) ??
        []
      const bigint = definition.columns[column]!.codecId === 'pg/int8@1'
      return [
        { namespace, schema: schemaOf(namespace), table, column, alias, bigint, optional: true },
      ]
    }),
  )
}
