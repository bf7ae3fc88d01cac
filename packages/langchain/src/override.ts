export type Method = (this: object, ...args: unknown[]) => unknown;

const overrides = new WeakSet<Method>();

/** Puts `around` in front of a method of `target`, once. */
export function override(
  target: object,
  name: string,
  around: (self: object, original: Method, args: unknown[]) => unknown,
): void {
  const original = Reflect.get(target, name) as Method | undefined;
  if (!original || overrides.has(original)) return;
  function value(this: object, ...args: unknown[]): unknown {
    return around(this, original as Method, args);
  }
  overrides.add(value);
  Object.defineProperty(target, name, { value, configurable: true, writable: true });
}
