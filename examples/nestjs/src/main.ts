import { NestFactory } from '@nestjs/core'
import { AppModule } from './app.module'

async function main(): Promise<void> {
  const app = await NestFactory.create(AppModule)
  // On SIGTERM, Nest closes the data source, and hilokit hands back the ids that it didn't use.
  app.enableShutdownHooks()
  await app.listen(process.env.PORT ?? 3000, '127.0.0.1')
  console.log(`Listening on ${await app.getUrl()}`)
}

void main()
