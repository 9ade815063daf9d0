import { runConformance } from '@hilokit/conformance'
import { prismaHarness } from './harness.ts'
import { matrix } from './support/adapters.ts'

for (const [driver, databases] of Object.entries(matrix))
  runConformance(prismaHarness(driver), databases)
