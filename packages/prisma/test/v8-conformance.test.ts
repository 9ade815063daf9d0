import { runConformance } from '@hilokit/conformance'
import { prisma8Harness } from './v8-harness.ts'

runConformance(prisma8Harness, ['postgres'])
