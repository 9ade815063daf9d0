export interface Attachment<Owner extends object, Value> {
  get(owner: Owner): Value | undefined
  set(owner: Owner, value: Value): void
}

/** A constructor that returns an object makes its subclass add its private fields to that object. */
class Host {
  constructor(owner: object) {
    return owner
  }
}

/**
 * A WeakMap for an ORM's short-lived objects, which keeps each value in a private field of its
 * owner. A real one moves both to the old generation, at a tenth of a small insert's time.
 */
export function attachment<Owner extends object, Value>(): Attachment<Owner, Value> {
  return class Holder extends Host {
    #value: Value | undefined

    static get(owner: Owner): Value | undefined {
      return #value in owner ? owner.#value : undefined
    }

    static set(owner: Owner, value: Value): void {
      const holder = #value in owner ? owner : new Holder(owner)
      holder.#value = value
    }
  }
}
