import type * as hilokit from '@hilokit/typeorm'
import type * as nest from '@nestjs/typeorm'
import type * as typeorm from 'typeorm'

declare global {
  const { defineSeries, DocumentNumber, getHiLo, hilo, HiLoColumn, timedGuid }: typeof hilokit
  const { BeforeInsert, Column, DataSource, Entity, PrimaryColumn }: typeof typeorm
  const { TypeOrmModule }: typeof nest
  type MigrationInterface = typeorm.MigrationInterface
  type QueryRunner = typeorm.QueryRunner

  class Order {
    id: number
  }
  const dataSource: typeorm.DataSource
  const manager: typeorm.EntityManager
  const options: typeorm.DataSourceOptions
  const invoice: hilokit.Series
  const url: string
  const file: Uint8Array
  function upload(path: string, file: Uint8Array): Promise<void>
}
