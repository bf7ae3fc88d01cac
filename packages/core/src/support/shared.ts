/** Raise it when anything that two copies of runtape share changes its shape. Copies that differ then keep apart. */
const SHARED_STATE_VERSION = 2;

/** A key that is the same in every copy of runtape that could read its value. */
export function sharedKey(name: string): symbol {
  return Symbol.for(`runtape.v${SHARED_STATE_VERSION}.${name}`);
}

/** One value per process, even where two copies of the core are loaded. */
export function shared<T>(name: string, create: () => T): T {
  return ((globalThis as Record<symbol, unknown>)[sharedKey(name)] ??= create()) as T;
}
