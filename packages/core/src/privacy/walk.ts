import { cardKind, ID_NAME } from "./detect-personal.ts";
import type { FieldClass, FieldNames } from "./field-names.ts";
import { isAmbiguous, isSensitive, kindOf } from "./field-values.ts";
import type { Replace } from "./scrub.ts";

type Fields = Record<string, unknown>;

export interface Walk {
  names: FieldNames;
  text: (text: string) => string;
  key: (key: string) => string;
  replace: Replace;
}

const SCHEMA_KEYWORD =
  /^(?:type|\$ref|(?:any|one|all)Of|enum|const|description|title|format|pattern|m(?:in|ax)Length)$/;
const SMALLEST_CARD = 3e13;
const SCHEMA_VALUES = new Set(["default", "const", "example", "examples"]);

/** Redacts a JSON value. It copies only what changes. `fieldClass` is that of the name that the value stands under. */
export function redactJson(value: unknown, walk: Walk, fieldClass?: FieldClass, parentKey?: string): unknown {
  if (fieldClass && mustGo(value, fieldClass)) {
    return walk.replace(kindOf(fieldClass), typeof value === "string" ? value : JSON.stringify(value));
  }
  if (typeof value === "string") return isNumericId(value, parentKey) ? value : walk.text(value);
  if (typeof value === "number" && value >= SMALLEST_CARD && !isNumericId(String(value), parentKey)) {
    return cardKind(String(value)) ? walk.replace("card", String(value)) : value;
  }
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return redactArray(value, walk, fieldClass);
  return redactObject(value as Fields, fieldClass === "token" ? insideCredentials(walk) : walk, parentKey);
}

/** Under a name such as `auth` or `credentials`, a plain `key` is the secret. */
function insideCredentials(walk: Walk): Walk {
  return withClasses(walk, (key) => (key === "key" ? "token" : undefined));
}

function withClasses(walk: Walk, more: FieldNames["classOf"]): Walk {
  return { ...walk, names: { ...walk.names, classOf: (key) => more(key) ?? walk.names.classOf(key) } };
}

/** One long number in ten has a card's check digit. */
function isNumericId(value: string, key: string | undefined): boolean {
  return key !== undefined && value.length >= 14 && value.length <= 16 && /^\d+$/.test(value) && ID_NAME.test(key);
}

function mustGo(value: unknown, fieldClass: FieldClass): boolean {
  if (typeof value === "string") return isSensitive(fieldClass, value);
  if (isAmbiguous(fieldClass)) return false;
  if (typeof value === "number" && fieldClass === "personal") return isSensitive(fieldClass, String(value));
  return typeof value === "number" || (typeof value === "object" && value !== null && Object.keys(value).length > 0);
}

function redactArray(items: unknown[], walk: Walk, fieldClass: FieldClass | undefined): unknown[] {
  let copy: unknown[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    const redacted = redactJson(item, walk, index === 1 ? (pairClass(items, walk) ?? fieldClass) : fieldClass);
    if (redacted !== item) (copy ??= items.slice())[index] = redacted;
  }
  return copy ?? items;
}

/** Headers come as pairs: `["x-api-key", "…"]`. A list of two field names, such as a schema's `required`, is none. */
function pairClass([name, value, ...rest]: unknown[], walk: Walk): FieldClass | undefined {
  if (rest.length > 0 || typeof name !== "string" || typeof value !== "string" || name.length > 64) return undefined;
  return /^[A-Za-z_]{1,24}$/.test(value) || /\s/.test(name) ? undefined : walk.names.classOf(name);
}

function redactObject(fields: Fields, walk: Walk, parentKey: string | undefined): Fields {
  const keys = Object.keys(fields);
  let copy: Map<string, unknown> | undefined;
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] as string;
    const value = fields[key];
    const redacted = redactField(fields, key, walk, parentKey);
    const safeKey = walk.key(key);
    if (!copy && redacted === value && safeKey === key) continue;
    copy ??= new Map(keys.slice(0, index).map((earlier) => [earlier, fields[earlier]]));
    // Two secret keys can share a marker, and neither value may be lost.
    const isTaken = copy.has(safeKey) || (safeKey !== key && Object.hasOwn(fields, safeKey));
    copy.set(isTaken ? `${safeKey} (${index})` : safeKey, redacted);
  }
  return copy ? Object.fromEntries(copy) : fields;
}

function redactField(fields: Fields, key: string, walk: Walk, parentKey: string | undefined): unknown {
  const value = fields[key];
  // Environment variables and headers also come as `{ name, value }`.
  const name =
    key === "value" || key === "Value" ? (fields.name ?? fields.key ?? fields.Name ?? fields.Key) : undefined;
  const fieldClass = walk.names.classOf(key) ?? (typeof name === "string" ? walk.names.classOf(name) : undefined);
  if (!fieldClass || (fieldClass === "token" && "logprob" in fields)) return redactJson(value, walk, undefined, key);
  if (parentKey === "properties" && isSchema(value)) return redactSchema(value, walk, fieldClass);
  return redactJson(value, walk, fieldClass, key);
}

function isSchema(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && Object.keys(value).some((key) => SCHEMA_KEYWORD.test(key));
}

/** A property named `password` is no secret, but its default is. */
function redactSchema(schema: Fields, walk: Walk, fieldClass: FieldClass): Fields {
  return redactObject(
    schema,
    withClasses(walk, (key) => (SCHEMA_VALUES.has(key) ? fieldClass : undefined)),
    undefined,
  );
}
