import { Module } from '@nestjs/common'
import { NestFactory } from '@nestjs/core'
import { getRepositoryToken, TypeOrmModule } from '@nestjs/typeorm'
import entities from './note.cjs'

const { Note } = entities
class AppModule {}
Module({
  imports: [
    TypeOrmModule.forRoot({
      type: 'better-sqlite3',
      database: ':memory:',
      autoLoadEntities: true,
      synchronize: true,
    }),
    TypeOrmModule.forFeature([Note]),
  ],
})(AppModule)

const app = await NestFactory.createApplicationContext(AppModule, { logger: ['error'] })
const notes = app.get(getRepositoryToken(Note))
console.log(JSON.stringify(await notes.save([notes.create(), notes.create()])))
await app.close()
