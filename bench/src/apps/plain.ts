// Counters and document numbers, with no ORM. Each loop is written out, so that V8 sees one callee.

import { DiscordSnowflake } from '@sapphire/snowflake'
import type { App, Target } from '../app.ts'
import { plainDrivers, type Numberer, type PlainDriver } from './plain-drivers.ts'

class BareCounter {
  #last = 0

  tryNext(): number | undefined {
    return ++this.#last
  }

  async next(): Promise<number> {
    return ++this.#last
  }
}

/** Checking the order also keeps the compiler from dropping the draw. */
function outOfOrder(): never {
  throw new Error('An id did not rise.')
}

async function drawFromMemory(counter: Pick<BareCounter, 'tryNext' | 'next'>, count: number) {
  for (let last = 0; count > 0; count--) {
    const id = counter.tryNext() ?? (await counter.next())
    last = id > last ? id : outOfOrder()
  }
}

async function drawAwaited(counter: Pick<BareCounter, 'next'>, count: number): Promise<void> {
  for (let last = 0; count > 0; count--) {
    const id = await counter.next()
    last = id > last ? id : outOfOrder()
  }
}

function drawSnowflakes(count: number): void {
  // Its counter wraps within a millisecond, so its ids needn't rise.
  for (; count > 0; count--) if (DiscordSnowflake.generate() === 0n) outOfOrder()
}

function stock(driver: PlainDriver): App {
  const counter = new BareCounter()
  return {
    operations: {
      tryNext: (count) => drawFromMemory(counter, count),
      next: (count) => drawAwaited(counter, count),
      snowflake: drawSnowflakes,
      number: () => driver.storeDocument(driver.byHand),
    },
    close: driver.close,
  }
}

export async function open({ dialect, url, keys }: Target): Promise<App> {
  const driver = plainDrivers[dialect](url)
  if (keys === 'stock') return stock(driver)

  const kit = await import('@hilokit/core')
  const ids = kit.createHiLo(driver.forHiLo(kit), { counters: { ageless: { maxAgeMs: Infinity } } })
  const [counter, ageless] = [ids.counter('tickets'), ids.counter('ageless')]
  const invoice = kit.defineSeries({ name: 'invoice', format: 'INV-{YYYY}-{#######}' })
  const number: Numberer =
    dialect === 'sqlite'
      ? () => ids.nextNumberSync(invoice)
      : (connection) => ids.in(connection).nextNumber(invoice)
  return {
    operations: {
      tryNext: (count) => drawFromMemory(counter, count),
      next: (count) => drawAwaited(counter, count),
      tryNextAgeless: (count) => drawFromMemory(ageless, count),
      nextAgeless: (count) => drawAwaited(ageless, count),
      number: () => driver.storeDocument(number),
    },
    async close() {
      await ids.stop()
      await driver.close()
    },
  }
}
