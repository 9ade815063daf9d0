import { timedGuid } from '@hilokit/core'

export const models = {
  items: 'Item',
  big_items: 'BigItem',
  plain_items: 'PlainItem',
  guid_items: 'GuidItem',
  documents: 'Document',
}

/** Neither version's models can have a function as a default, so the caller passes the GUID. */
export function toData(table, { id, ...row }) {
  if (table === 'guid_items') return { id: timedGuid(), ...row }
  return id === undefined ? row : { id: table === 'big_items' ? BigInt(id) : Number(id), ...row }
}
