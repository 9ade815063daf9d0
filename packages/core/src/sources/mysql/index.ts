import { hasOwnDefault, notAnInteger } from '../../errors/keys.ts'
import { displayName } from '../../names.ts'
import type { Script } from '../../sql/script.ts'
import { isConstantDefault } from '../catalog.ts'
import { CounterSource } from '../counter-source.ts'
import { rowName } from '../counter-table.ts'
import type { Column, Dialect } from '../dialect.ts'
import { backtick, listKeys, readColumn } from './catalog.ts'
import { mysqlCounterSql } from './counter-sql.ts'
import { classifyMysql } from './faults.ts'
import { FencedSource } from './fenced-source.ts'
import { glance, highestKey } from './keys.ts'
import { setUp } from './session.ts'

/** MySQL and MariaDB. */
export const mysql: Dialect = {
  name: 'mysql',
  // A read there would begin the caller's snapshot early, and see the counter row as it once was.
  readsOnCaller: false,
  counterSql: mysqlCounterSql,
  quote: backtick,
  classify: classifyMysql,
  setUp,
  listKeys,

  *describe(name): Script<Column> {
    const facts = yield* readColumn(name)
    const { schema, table, column, max, autoincrement } = facts
    const subject = displayName(facts)
    if (max === undefined) throw notAnInteger(subject, column, facts.type)
    if (!isConstantDefault(facts.default)) throw hasOwnDefault(subject, column)
    const keys = { highestKey: () => highestKey(facts), glance: () => glance(facts) }
    return {
      schema,
      table,
      column,
      max,
      roaming: false,
      generated: autoincrement,
      // The message names the index, and only the primary key's name is known.
      isViolatedIn: ({ text }) => !facts.primary || /['.]PRIMARY'/.test(text),
      openSource: (context) =>
        autoincrement
          ? new FencedSource(facts, max, context)
          : new CounterSource(
              { subject, rowName: rowName('key', table, column), max, table: keys },
              context,
            ),
    }
  },
}
