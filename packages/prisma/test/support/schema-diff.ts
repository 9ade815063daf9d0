import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

let loading

/** Prisma's migration engine as WebAssembly. The package expects a bundler to wire it up. */
async function load() {
  const glue = await import('@prisma/schema-engine-wasm/schema_engine_bg')
  const folder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'))
  const bytes = await readFile(join(folder, 'schema_engine_bg.wasm'))
  const { instance } = await WebAssembly.instantiate(bytes, {
    './schema_engine_bg.js': { ...glue },
  })
  glue.__wbg_set_wasm(instance.exports)
  instance.exports.__wbindgen_start()
  return glue.SchemaEngine
}

/** The engine reads catalog columns of the type "char", which the adapter refuses. */
function readCharAsText(pool) {
  const query = pool.query.bind(pool)
  pool.query = async (...values) => {
    const result = await query(...values)
    for (const field of result.fields ?? []) if (field.dataTypeID === 18) field.dataTypeID = 25
    return result
  }
}

export function schemaOf(name) {
  return readFile(join(import.meta.dirname, '../generated', name, 'schema.prisma'), 'utf8')
}

/** The SQL of `prisma migrate diff`, from the adapter's database to the schema. */
export async function schemaDiff(adapter, content) {
  const { bindMigrationAwareSqlAdapterFactory } = await import('@prisma/driver-adapter-utils')
  const SchemaEngine = await (loading ??= load())
  const connected = await adapter.connect()
  if (adapter.provider === 'postgres') readCharAsText(connected.underlyingDriver())
  const once = Object.assign(Object.create(adapter), { connect: async () => connected })
  try {
    const engine = await SchemaEngine.new(
      { datamodels: [['schema.prisma', content]] },
      () => {},
      bindMigrationAwareSqlAdapterFactory(once),
    )
    const files = [{ path: 'schema.prisma', content }]
    const { stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: null,
      filters: { externalTables: [], externalEnums: [] },
    })
    return stdout
      .replaceAll(/^--.*$/gm, '')
      .split(';')
      .map((sql) => sql.trim())
      .filter(Boolean)
  } finally {
    await connected.dispose()
  }
}
