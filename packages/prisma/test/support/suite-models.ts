export const models = {
  items: 'Item',
  big_items: 'BigItem',
  plain_items: 'PlainItem',
  guid_items: 'GuidItem',
  documents: 'Document',
}

export const guids = { GuidItem: {} }

export function toData(table, { id, ...row }) {
  return id === undefined ? row : { id: table === 'big_items' ? BigInt(id) : Number(id), ...row }
}
