const MAX_ENTRIES = 2000;
const MAX_KEY_LENGTH = 300;

/** Remembers results in bounded memory, however many distinct keys arrive. */
export function memoise<T>(compute: (key: string) => T): (key: string) => T {
  const results = new Map<string, { result: T }>();
  return (key) => {
    const known = results.get(key);
    if (known) return known.result;
    const result = compute(key);
    if (results.size >= MAX_ENTRIES) results.clear();
    if (key.length <= MAX_KEY_LENGTH) results.set(key, { result });
    return result;
  };
}
