import { Module } from '@nestjs/common'
import { NestFactory } from '@nestjs/core'
import { getRepositoryToken, TypeOrmModule } from '@nestjs/typeorm'
import { hilo } from '@hilokit/typeorm'
import { DataSource } from 'typeorm'
import entities from './note.cjs'

const { Note } = entities
const options = {
  type: 'better-sqlite3',
  database: ':memory:',
  autoLoadEntities: true,
  synchronize: true,
}
const database =
  process.argv[2] === 'wired'
    ? TypeOrmModule.forRootAsync({
        useFactory: () => options,
        dataSourceFactory: async (given) => hilo(new DataSource(given), { blockSize: 10 }),
      })
    : TypeOrmModule.forRoot(options)

class AppModule {}
Module({
  imports: [database, TypeOrmModule.forFeature([Note])],
})(AppModule)

const app = await NestFactory.createApplicationContext(AppModule, { logger: ['error'] })
const notes = app.get(getRepositoryToken(Note))
console.log(JSON.stringify(await notes.save([notes.create(), notes.create()])))
await app.close()
