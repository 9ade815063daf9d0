import { notEqual } from 'node:assert/strict'
import { subscribe } from 'node:diagnostics_channel'
import { createRequire } from 'node:module'

const [firstFormat, databaseUrl] = process.argv.slice(2)
const require = createRequire(import.meta.url)

export const url = databaseUrl
export const options = { blockSize: 100 }

/** A package's two builds, in the order in which they were loaded. */
export async function load(name) {
  const builds =
    firstFormat === 'esm'
      ? [await import(name), require(name)]
      : [require(name), await import(name)]
  notEqual(builds[0].HiLoError, builds[1].HiLoError, 'One build was loaded twice.')
  return builds
}

/**
 * Draws ids in turn by an insert and through each build. A second hook would skip an id, and split
 * state would reserve a second block.
 */
export async function report(builds, { root, target, insert }) {
  let reservations = 0
  subscribe('hilokit:reservation', () => reservations++)
  const ids = []
  for (const { getHiLo } of builds) ids.push(await getHiLo(root).key(target).next(), await insert())

  const error = await Promise.resolve()
    .then(() => builds[0].getHiLo(root).key(target).take(-1))
    .catch((thrown) => thrown)
  const errorKnownToBoth = builds.every(({ HiLoError }) => error instanceof HiLoError)
  console.log(JSON.stringify({ ids, reservations, errorKnownToBoth }))
}
