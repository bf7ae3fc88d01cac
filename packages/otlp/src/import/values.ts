export type Fields = Record<string, unknown>;

export const MAX_DEPTH = 128;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** Attributes are flat, so tools put structure into them as JSON text. Other text, and JSON too deep to walk, stays. */
export function parsed(value: unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    const json: unknown = JSON.parse(value);
    return isDeeperThan(json, MAX_DEPTH) ? value : json;
  } catch {
    return value;
  }
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((item) => isDeeperThan(item, depth - 1));
}

/** For a value that may be plain text: "42" stays text, and only an object or an array is parsed. */
export function parsedIfStructured(value: unknown): unknown {
  return typeof value === "string" && /^\s*[[{]/.test(value) ? parsed(value) : value;
}

/** A span's attributes. Each reader takes the spellings of several dialects, and gives the first that fits. */
export class AttributeMap extends Map<string, unknown> {
  first(...keys: string[]): unknown {
    return keys.map((key) => this.get(key)).find((value) => value != null);
  }

  text(...keys: string[]): string | undefined {
    return keys.map((key) => textOf(this.get(key))).find(Boolean);
  }

  /** A number that is not negative, which some exporters write as text. */
  amount(...keys: string[]): number | undefined {
    for (const key of keys) {
      const value = this.get(key);
      const amount = typeof value === "number" ? value : Number(textOf(value)?.trim() || NaN);
      if (Number.isFinite(amount) && amount >= 0) return amount;
    }
    return undefined;
  }

  /** The attributes under a prefix that ends in a dot, without it. */
  under(prefix: string): AttributeMap {
    const found = new AttributeMap();
    for (const [key, value] of this) if (key.startsWith(prefix)) found.set(key.slice(prefix.length), value);
    return found;
  }

  /** A list that was flattened to `prefix.0.name`, `prefix.1.name` and so on. */
  list(prefix: string): AttributeMap[] {
    const items = new Map<number, AttributeMap>();
    for (const [key, value] of this.under(`${prefix}.`)) {
      const [, digits, rest] = /^(\d+)\.(.+)$/.exec(key) ?? [];
      if (rest) items.set(Number(digits), (items.get(Number(digits)) ?? new AttributeMap()).set(rest, value));
    }
    return [...items].sort(([a], [b]) => a - b).map(([, item]) => item);
  }
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
