type Fields = Record<string, unknown>;

const NO_FIELDS: Fields = {};

/** Arrays count. */
export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** An object that is not an array. */
export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** For reading a value of unknown shape: what is not an object has no fields. */
export function fieldsOf(value: unknown): Readonly<Fields> {
  return isObject(value) ? value : NO_FIELDS;
}

export function hasMethod(value: unknown, key: PropertyKey): boolean {
  try {
    return isObject(value) && typeof Reflect.get(value, key) === "function";
  } catch {
    // A proxy may throw at any touch.
    return false;
  }
}

/** Unknown only where both are. */
export function addKnown(a: number | null, b: number | null): number | null {
  return a === null ? b : a + (b ?? 0);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Such as `Promise` or `RegExp`. Unlike `instanceof`, this holds across realms, such as Jest's. */
export function tagOf(value: unknown): string {
  try {
    return Object.prototype.toString.call(value).slice(8, -1);
  } catch {
    // A proxy may throw at any touch.
    return "Object";
  }
}

/** The source of a pattern that matches `text` literally. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

type Defined<T> = { [Key in keyof T]?: Exclude<T[Key], undefined> };

/** A copy without the fields that are `undefined`. */
export function defined<T extends object>(fields: T): Defined<T> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Defined<T>;
}
