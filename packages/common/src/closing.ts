// Lets `using` close a thing when its block ends, however it ends.

type Disposal<Result> = Result extends Promise<unknown> ? AsyncDisposable : Disposable;

/** If `close` returns a promise, the compiler insists on `await using`. */
export function closing<T extends { close(): unknown }>(thing: T): T & Disposal<ReturnType<T["close"]>> {
  const close = () => thing.close();
  return Object.assign(thing, { [Symbol.dispose]: close, [Symbol.asyncDispose]: close }) as never;
}
