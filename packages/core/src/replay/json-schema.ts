import { fieldsOf } from "../support/values.ts";

/** The part of a JSON Schema that describes a field or an item. */
export function schemaAt(schema: unknown, key: string | number): unknown {
  for (const branch of branchesOf(schema)) {
    const found = typeof key === "number" ? branch["items"] : fieldsOf(branch["properties"])[key];
    if (found) return branchesOf(found).length === 1 ? branchesOf(found)[0] : found;
  }
  return undefined;
}

function branchesOf(schema: unknown): Readonly<Record<string, unknown>>[] {
  const { anyOf, oneOf = anyOf, allOf = oneOf } = fieldsOf(schema);
  return (Array.isArray(allOf) ? allOf : [schema]).map(fieldsOf).filter(({ type }) => type !== "null");
}

/** Whether a text has the length and the pattern that a schema asks for. */
export function fits(text: string, { minLength = 0, maxLength = Infinity, pattern }: Record<string, unknown>): boolean {
  if (text.length < Number(minLength) || text.length > Number(maxLength)) return false;
  try {
    return typeof pattern !== "string" || new RegExp(pattern).test(text);
  } catch {
    // JSON Schema's patterns are not all JavaScript's.
    return true;
  }
}
