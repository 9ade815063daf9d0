import { runConformance } from '@hilokit/conformance'
import { Utils } from '@mikro-orm/core'
import { expect, it } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { harness } from './harness.ts'

it('runs on the oldest version in the peer range', () => {
  expect(`^${Utils.getORMVersion()}`).toBe(manifest.peerDependencies['@mikro-orm/core'])
})

runConformance(harness, ['mysql', 'sqlite'])
