import { restart, type KeyName } from '@hilokit/core/adapter'
import type { Configuration } from '@mikro-orm/core'
import type { Database } from './database.ts'
import { schemaGeneratorOf, wrap, type Extensions, type SchemaGenerator } from './internals.ts'

const SCHEMA_GENERATOR = '@mikro-orm/schema-generator'

/** Hides the counter table from the diff, and makes ids follow the tables that are made or dropped. */
export function hookSchemaGenerator(database: Database, config: Configuration): void {
  const settings = config.get('schemaGenerator')
  const skipTables = [...(settings.skipTables ?? []), database.allocator.counterTableName]
  config.set('schemaGenerator', { ...settings, skipTables })

  // The generator is made on first use, and needs an entity manager, which doesn't exist yet.
  const hooked = new WeakSet<object>()
  wrap<Extensions, 'getExtension'>(config, 'getExtension', (getExtension) => (name) => {
    const extension = getExtension.call(config, name)
    if (name === SCHEMA_GENERATOR && extension && !hooked.has(extension)) {
      follow(database, schemaGeneratorOf(extension))
      hooked.add(extension)
    }
    return extension
  })
}

/** `refresh` is `drop` and `create`. `clear` truncates through the QueryBuilder, and is seen there. */
function follow(database: Database, generator: SchemaGenerator): void {
  /** Ids begin again only in tables that are new: other processes may hold ids for the rest. */
  let dropped: KeyName[] = []

  const keysIn = (schema: string | undefined): KeyName[] =>
    generator.getOrderedMetadata(schema).flatMap((meta) => {
      const key = database.keyOfTable(meta)
      return key ? key.nameIn(key.schemaFor(schema)) : []
    })

  async function made(keys: KeyName[]): Promise<void> {
    dropped = []
    // A database that is new has no counters, and a reservation may be waiting for this connection.
    if (database.connecting) return
    database.schemaChanged()
    await restart(database.allocator, { keys })
  }

  wrap(generator, 'create', (create) => async (options) => {
    await create.call(generator, options)
    await made(keysIn(options?.schema))
  })
  wrap(generator, 'update', (update) => async (options) => {
    await update.call(generator, options)
    await made(dropped)
  })
  wrap(generator, 'drop', (drop) => async (options) => {
    await drop.call(generator, options)
    database.schemaChanged()
    dropped = keysIn(options?.schema)
  })
}
