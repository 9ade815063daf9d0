// hilokit is first loaded by the entity's file, in the middle of initialize().
const { DataSource } = require('typeorm')

async function main() {
  const source = await new DataSource({
    type: 'better-sqlite3',
    database: ':memory:',
    entities: [`${__dirname}/not*.cjs`],
    synchronize: true,
  }).initialize()
  const notes = source.getRepository('notes')
  console.log(JSON.stringify(await notes.save([notes.create(), notes.create()])))
  await source.destroy()
}

void main()
