import { restart, type KeyName } from '@hilokit/core/adapter'
import type { Configuration } from '@mikro-orm/core'
import type { Installation } from './installation.ts'
import { schemaGeneratorOf, wrap, type Extensions, type SchemaGenerator } from './internals.ts'

const SCHEMA_GENERATOR = '@mikro-orm/schema-generator'

/** Hides the counter table from the diff, and makes ids follow the tables that are made or dropped. */
export function hookSchemaGenerator(installation: Installation, config: Configuration): void {
  const settings = config.get('schemaGenerator')
  const skipTables = [...(settings.skipTables ?? []), installation.allocator.counterTableName]
  config.set('schemaGenerator', { ...settings, skipTables })

  // The generator is made on first use, and needs an entity manager, which doesn't exist yet.
  const hooked = new WeakSet<object>()
  wrap<Extensions, 'getExtension'>(config, 'getExtension', (getExtension) => (name) => {
    const extension = getExtension.call(config, name)
    if (name === SCHEMA_GENERATOR && extension && !hooked.has(extension)) {
      follow(installation, schemaGeneratorOf(extension))
      hooked.add(extension)
    }
    return extension
  })
}

/** `refresh` is `drop` and `create`. `clear` truncates through the QueryBuilder, and is seen there. */
function follow(installation: Installation, generator: SchemaGenerator): void {
  /** Ids begin again only in tables that are new: other processes may hold ids for the rest. */
  let dropped: KeyName[] = []

  const keysIn = (schema: string | undefined): KeyName[] =>
    generator.getOrderedMetadata(schema).flatMap((meta) => {
      const key = installation.keyOfTable(meta)
      return key ? key.nameIn(key.schemaFor(schema)) : []
    })

  async function made(keys: KeyName[]): Promise<void> {
    dropped = []
    // A database that is new has no counters, and a reservation may be waiting for this connection.
    if (installation.connecting) return
    installation.schemaChanged()
    await restart(installation.allocator, { keys })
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
    installation.schemaChanged()
    dropped = keysIn(options?.schema)
  })
}
