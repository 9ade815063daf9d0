import type { Harness } from '@hilokit/conformance/harness'
import { harness as newest } from '../harness.ts'

/** Child processes resolve aliased packages from the harness's own folder. */
export const harness: Harness = {
  ...newest,
  source: { url: import.meta.url, name: 'harness', aliases: { '@mikro-orm': '@mikro-orm' } },
}
