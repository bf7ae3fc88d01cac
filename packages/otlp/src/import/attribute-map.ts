import { type Fields, fieldsOf, parsed, textOf } from "./values.ts";

/** A span's attributes. Each reader takes the spellings of several dialects, and gives the first that fits. */
export class AttributeMap extends Map<string, unknown> {
  first(...keys: string[]): unknown {
    return keys.map((key) => this.get(key)).find((value) => value != null);
  }

  text(...keys: string[]): string | undefined {
    return keys.map((key) => textOf(this.get(key))).find(Boolean);
  }

  /** Text, or a whole number as text. */
  id(...keys: string[]): string | undefined {
    const values = keys.map((key) => this.get(key));
    return values.map((value) => (Number.isSafeInteger(value) ? String(value) : textOf(value))).find(Boolean);
  }

  /** Some exporters write a number as text. */
  number(key: string): number | undefined {
    const value = this.get(key);
    const number = typeof value === "number" ? value : Number(textOf(value)?.trim() || NaN);
    return Number.isFinite(number) ? number : undefined;
  }

  /** A number that is not negative. */
  amount(...keys: string[]): number | undefined {
    return keys.map((key) => this.number(key)).find((number) => number !== undefined && number >= 0);
  }

  /** An object, or the JSON text of one. Anything else has no fields. */
  fields(key: string): Fields {
    return fieldsOf(parsed(this.get(key)));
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
