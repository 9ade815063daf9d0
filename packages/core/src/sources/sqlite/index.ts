import { hasOwnDefault, notAnInteger } from '../../errors/keys.ts'
import { displayName } from '../../names.ts'
import type { Script } from '../../sql/script.ts'
import { doubleQuote, isConstantDefault } from '../catalog.ts'
import { CounterSource, type KeyedTable } from '../counter-source.ts'
import { rowName } from '../counter-table.ts'
import { quoted, type Column, type Dialect, type SourceContext } from '../dialect.ts'
import { OTHER_WRITERS_LEAVE_STRIPE } from '../recorded-stripe.ts'
import type { Source } from '../source.ts'
import { AutoincrementSource } from './autoincrement-source.ts'
import { listKeys, readColumn, type ColumnFacts } from './catalog.ts'
import { sqliteCounterSql } from './counter-sql.ts'
import { classifySqlite } from './faults.ts'
import { highestKey, LARGEST_INTEGER, lockForWriting } from './keys.ts'
import { RowidSource } from './rowid-source.ts'

export const sqlite: Dialect = {
  name: 'sqlite',
  readsOnCaller: true,
  counterSql: sqliteCounterSql,
  quote: doubleQuote,
  classify: classifySqlite,
  listKeys,

  *describe(name, joined): Script<Column> {
    if (joined) {
      const parts = name.schema === undefined ? [name.table] : [name.schema, name.table]
      yield* lockForWriting(parts.map(doubleQuote).join('.'))
    }
    const facts = yield* readColumn(name)
    const { schema, table, column, rowid } = facts
    if (!/INT/i.test(facts.type)) throw notAnInteger(displayName(name), column, facts.type)
    if (!rowid && !isConstantDefault(facts.default)) throw hasOwnDefault(displayName(name), column)
    return {
      schema,
      table,
      column,
      max: LARGEST_INTEGER,
      roaming: false,
      generated: rowid,
      isViolatedIn: ({ text }) => `${text},`.replaceAll('\n', ',').includes(` ${table}.${column},`),
      openSource: (context) => openSource(facts, context),
    }
  },
}

function openSource(facts: ColumnFacts, context: SourceContext): Source {
  if (facts.autoincrement) return new AutoincrementSource(facts, context)
  if (facts.rowid && !context.settings.stripe) return new RowidSource(facts, context)
  const names = quoted(sqlite, facts)
  const table: KeyedTable = {
    highestKey: () => highestKey(names),
    lock: () => lockForWriting(names.table),
    *glance() {
      return facts.indexed ? yield* highestKey(names) : undefined
    },
  }
  const spec = {
    subject: facts.table,
    rowName: rowName('key', facts.table, facts.column),
    max: LARGEST_INTEGER,
    table,
  }
  // Other writers of a bare rowid would count their way into any block that was kept.
  const striped = { lifetime: 'call', notes: [OTHER_WRITERS_LEAVE_STRIPE] } as const
  return new CounterSource({ ...spec, onMiss: 'caller', ...(facts.rowid && striped) }, context)
}
