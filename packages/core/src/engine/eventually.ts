/** A result that is there at once on a synchronous driver, and a promise on any other. */
export type Eventually<T> = T | Promise<T>

/** An async function's body, written as a generator so that it also runs without promises. */
export type Steps<T> = Generator<unknown, T, unknown>

/** The `await` of {@link Steps}: `const value = yield* wait(eventually)`. */
export function* wait<T>(value: Eventually<T>): Steps<T> {
  return (yield value) as T
}

/** Runs the steps, synchronously for as long as none of them waits for a promise. */
export function perform<T>(steps: Steps<T>): Eventually<T> {
  return resume(steps, steps.next())
}

function resume<T>(steps: Steps<T>, from: IteratorResult<unknown, T>): Eventually<T> {
  let step = from
  while (!step.done) {
    if (isPromise(step.value)) {
      return step.value.then(
        (value) => resume(steps, steps.next(value)),
        (error: unknown) => resume(steps, steps.throw(error)),
      )
    }
    step = steps.next(step.value)
  }
  return step.value
}

/** Goes by shape, since test runners and some drivers bring promises of another realm or class. */
export function isPromise<T>(value: Eventually<T>): value is Promise<T> {
  return typeof (value as Partial<Promise<T>> | null | undefined)?.then === 'function'
}

/** `then` for a result that may be there already. */
export function andThen<T, U>(
  value: Eventually<T>,
  next: (value: T) => Eventually<U>,
): Eventually<U> {
  return isPromise(value) ? value.then(next) : next(value)
}
