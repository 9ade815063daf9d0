// Two of Prisma's tree nodes, made cheaper to walk. Prisma asks each statement for its parameters
// three times after the middleware has run, and searches every cell for them each time.

import type { Id } from '@hilokit/core/adapter'
import { InsertAst, RawExpr } from '@prisma/orm-postgres/relational-core/ast'

export type Cell = InsertAst['rows'][number][string]

export const INT8 = { codecId: 'pg/int8@1' }
const AN_ID = { ...INT8, nullable: false }

export function lacksId(cell: Cell | undefined): boolean {
  return cell === undefined || cell.kind === 'default-value'
}

/** In the text, since a batch that only just fits the limit on parameters must still fit. */
export class IdLiteral extends RawExpr {
  constructor(id: Id) {
    super({ parts: [String(id)], returns: AN_ID })
  }

  override collectParamRefs(): [] {
    return []
  }
}

/** An INSERT with a cell for each row that lacked one in `column`. */
export class FilledInsert extends InsertAst {
  declare rows: InsertAst['rows']
  #parameters: ReturnType<InsertAst['collectParamRefs']> | undefined

  constructor(insert: InsertAst, column: string, cellOf: (index: number) => Cell) {
    // Given the rows, it would copy each a second time.
    super(insert.table, [], insert.onConflict, insert.returning)
    let index = 0
    const rows = insert.rows.map((row) => {
      if (!lacksId(row[column])) return row
      const filled: Record<string, Cell> = {}
      // Until something has listed a shape's keys, V8 takes a slow path for Prisma's own walks of it.
      for (const name of Object.keys(row)) filled[name] = row[name]!
      filled[column] = cellOf(index++)
      return Object.freeze(filled)
    })
    this.rows = Object.freeze(rows)
    super.freeze()
  }

  /** Put off until it has its rows. */
  protected override freeze(): void {}

  override collectParamRefs(): ReturnType<InsertAst['collectParamRefs']> {
    return (this.#parameters ??= super.collectParamRefs()).slice()
  }
}
