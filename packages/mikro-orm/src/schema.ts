import { restart } from '@hilokit/core/adapter'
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
  wrap(generator, 'create', (create) => async (options) => {
    await create.call(generator, options)
    database.schemaChanged()
    // Only the new tables: other processes may hold ids for the rest.
    const keys = generator.getOrderedMetadata(options?.schema).flatMap((meta) => {
      const key = database.keyOfTable(meta)
      return key ? key.nameIn(key.schemaFor(options?.schema)) : []
    })
    await restart(database.allocator, { keys })
  })

  for (const method of ['update', 'drop'] as const) {
    wrap(generator, method, (change) => async (options?: unknown) => {
      try {
        await change.call(generator, options)
      } finally {
        database.schemaChanged()
      }
    })
  }
}
