// The entity comes from the CJS build, and the set-up from the ESM one.
import { getHiLo, hilo } from '@hilokit/typeorm'
import Database from 'better-sqlite3'
import { DataSource } from 'typeorm'
import entities from './note.cjs'

const { Note } = entities
const source = new DataSource({
  type: 'better-sqlite3',
  driver: Database,
  database: ':memory:',
  entities: [Note],
  synchronize: true,
})
await hilo(source, { blockSize: 10 }).initialize()
const first = await getHiLo(source).assign(new Note())
console.log(JSON.stringify(await source.manager.save([first, new Note()])))
await source.destroy()
