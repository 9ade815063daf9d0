import { documentSeries, type Harness } from '@hilokit/conformance/harness'
import postgres from '@prisma/orm-postgres/runtime'
import { getHiLo, hilo } from '../src/v8/index.ts'
import { guids, models, toData } from './support/suite-models.ts'
import { contractDiff, contractIn } from './support/v8.ts'

function session(db, scope, namespace, inTransaction) {
  const model = (table) => scope.orm[namespace][models[table]]
  return {
    async insert(table, row) {
      const data = toData(table, row)
      if (table === 'documents' && inTransaction)
        data.number = await getHiLo(scope).nextNumber(documentSeries)
      return (await model(table).create(data)).id
    },
    async insertMany(table, rows) {
      const stored = await model(table).createAll(rows.map((row) => toData(table, row)))
      return stored.map(({ id }) => id)
    },
    async upsert(table, row, on) {
      const create = toData(table, row)
      const update = { name: row.name, note: row.note ?? null }
      return (await model(table).upsert({ create, update, conflictOn: [on] })).id
    },
    insertIgnore: (table, row) =>
      model(table).createAndCount([toData(table, row)], { onConflict: 'skip' }),
    raw: async (sql) =>
      scope.execute(
        db.raw
          .sql(Object.assign([sql], { raw: [sql] }))
          .affectedCount()
          .build(),
      ),
    transaction: (work) => scope.transaction(async (tx) => work(session(db, tx, namespace, true))),
    ids: () => getHiLo(scope),
  }
}

export const prisma8Harness: Harness = {
  adapter: 'prisma',
  driver: 'pg',
  version: '8',
  declaresCounterTable: true,
  source: { url: import.meta.url, name: 'prisma8Harness' },
  async open({ url }, { hilo: options, poolSize, schema = 'public' }) {
    const db = postgres({
      contract: await contractIn(schema),
      url,
      poolOptions: { max: poolSize },
      transactionOptions: { timeout: 60_000 },
      verifyContractSignature: false,
      middleware: options === 'stock' ? [] : [hilo({ guids, ...options })],
    })
    return {
      ...session(db, db, schema, false),
      synchronous: false,
      model: (table) => db.orm[schema][models[table]],
      schemaDiff: async () => contractDiff(url, await contractIn(schema)),
      close: () => db.close(),
    }
  },
}
