/** The counter table in Prisma 8's schema language, whose types are spelled differently from 7's. */
export function counterModel({ schema, name }: { schema: string; name: string }): string {
  const model = `model HilokitCounter {
  name   String @id
  value  BigInt
  stamp  BigInt @default(0)
  fence  BigInt?
  closed Int(storage: int2) @default(0)
  stripe sql.Varchar(40)?

  @@map(${JSON.stringify(name)})
}`
  return schema === 'public'
    ? model
    : `namespace ${schema} {\n${model.replaceAll(/^(?=.)/gm, '  ')}\n}`
}
