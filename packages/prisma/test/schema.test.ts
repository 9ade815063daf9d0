import { expect, it } from 'vitest'
import { Keys } from '../src/keys.ts'
import { readSchema } from '../src/schema/models.ts'

const text = `
datasource db {
  provider     = "postgresql"
  relationMode = "prisma"
}

/** model Commented {
  id Int @id @default(autoincrement())
} */
model Größe {
  nr   BigInt @default(value: autoincrement()) @map(name: "the \\"n\\u00e4r\\" // }") @id(map: "pk") @db.BigInt
  kind Unsupported("circle")?
  tags String[] @default(["@id", "]"])
  @@map(name: "größen")
  @@schema("shop")
}

model Event {
  at DateTime
  no Int @default(autoincrement())
  @@id(name: "key", fields: [at(sort: Desc), no])
}

model Bare {
  id Int @id @default(dbgenerated())
}

model Computed {
  id     Int @id @default(dbgenerated("next_id()"))
  serial Int @unique @default(autoincrement())
}

model Text {
  id String @id @default(dbgenerated())
}

view Summary {
  id Int @unique @default(autoincrement())
}

model Counter {
  id Int @id @default(autoincrement())
  @@ignore
  @@map("hilokit_counters")
  @@schema("tools")
}
`

it.for(['\n', '\r\n'])(
  'takes over only generated integer ids, however the schema is written',
  (newline) => {
    const schema = readSchema(text.replaceAll('\n', newline))
    const keys = [...new Keys(schema, 'public', {}).managed.values()]
    expect(keys.map(({ name }) => [name.alias, name.schema, name.table, name.column])).toEqual([
      ['Größe', 'shop', 'größen', 'the "när" // }'],
      ['Event', 'public', 'Event', 'no'],
      ['Bare', 'public', 'Bare', 'id'],
    ])
    expect(schema.hasForeignKeys).toBe(false)
    expect(schema.schemasWith('hilokit_counters')).toEqual(['tools'])
  },
)
