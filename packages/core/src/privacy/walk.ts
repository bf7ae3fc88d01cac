import { isObject } from "../support/values.ts";
import { secretOffsets } from "./detect-commands.ts";
import { cardKind, ID_NAME } from "./detect-personal.ts";
import { type FieldClass, type FieldNames, isProperty } from "./field-names.ts";
import { isAmbiguous, isIdentifying, isSensitive, isSensitiveNumber, kindOf } from "./field-values.ts";
import { classOfField, classOfItem, type Columns, columnsOf } from "./neighbours.ts";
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

const asItIs = (text: string): string => text;

/** Redacts a JSON value. It copies only what changes. */
export function redactJson(json: unknown, walk: Walk): unknown {
  let before = json;
  let redacted = redactUnder(json, walk);
  // A redacted text can read as the name of its neighbour, and redacting a result again must change nothing.
  while (!Object.is(redacted, before)) {
    before = redacted;
    redacted = redactUnder(before, { ...walk, text: asItIs, key: asItIs });
  }
  return redacted;
}

/** `fieldClass` is that of the name that the value stands under. */
function redactUnder(value: unknown, walk: Walk, fieldClass?: FieldClass, key?: string, owner?: Fields): unknown {
  if (!fieldClass || !mustGo(value, fieldClass)) {
    const redacted = redactInside(value, walk, fieldClass, key, owner);
    // What is left can read differently.
    if (!fieldClass || redacted === value || !mustGo(redacted, fieldClass)) return redacted;
  }
  return walk.replace(kindOf(fieldClass), typeof value === "string" ? value : JSON.stringify(value));
}

function redactInside(value: unknown, walk: Walk, fieldClass?: FieldClass, key?: string, owner?: Fields): unknown {
  if (typeof value === "string") return isNumericId(value, key) ? value : walk.text(value);
  if (typeof value === "number" && value >= SMALLEST_CARD && !isNumericId(String(value), key)) {
    return cardKind(String(value)) ? walk.replace("card", String(value)) : value;
  }
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return redactArray(value, walk, fieldClass, key, owner);
  const isCredentials = fieldClass === "token" || fieldClass === "header";
  return redactObject(value, isCredentials ? insideCredentials(walk, key) : walk, key);
}

/** Under a name such as `auth`, a plain `key` or `value` is the secret. Cookies and secrets may have any name. */
function insideCredentials(walk: Walk, parentKey = ""): Walk {
  const isCollection = /(?:cookies?|secrets)$/i.test(parentKey);
  return withClasses(walk, (key) => {
    if (key === "key" || key === "value") return "token";
    return isCollection && !isProperty(key) ? (walk.names.classOf(key) ?? "hint") : undefined;
  });
}

function withClasses(walk: Walk, more: FieldNames["classOf"]): Walk {
  return { ...walk, names: { ...walk.names, classOf: (key) => more(key) ?? walk.names.classOf(key) } };
}

/** One long number in ten has a card's check digit. */
function isNumericId(value: string, key: string | undefined): boolean {
  return key !== undefined && value.length >= 14 && value.length <= 16 && /^\d+$/.test(value) && ID_NAME.test(key);
}

/** An object or a list goes whole, unless it only tells of a secret, as a form's errors or a policy do. */
function mustGo(value: unknown, fieldClass: FieldClass): boolean {
  if (typeof value === "string") return isSensitive(fieldClass, value);
  if (typeof value === "number") return isSensitiveNumber(fieldClass, String(value));
  if (isAmbiguous(fieldClass) || !isObject(value)) return false;
  if (isIdentifying(fieldClass)) return Object.keys(value).length > 0;
  return Object.entries(value).some(([key, inner]) => !isProperty(key) && mustGo(inner, fieldClass));
}

function redactArray(items: unknown[], walk: Walk, fieldClass?: FieldClass, key?: string, owner?: Fields): unknown[] {
  const columns = Array.isArray(items[0]) ? columnsOf(items, owner, walk.names) : undefined;
  const offsets = offsetsIn(items, owner);
  return mapChanged(items, (item, index) => {
    if (columns && index >= columns.firstRow && Array.isArray(item)) return redactRow(item, walk, columns);
    const offset = offsets?.[index];
    if (offset === undefined) {
      return redactUnder(item, walk, classOfItem(items, index, key, walk.names) ?? fieldClass, fieldClass && key);
    }
    const argument = item as string;
    return walk.text(argument.slice(0, offset) + walk.replace("field", argument.slice(offset)));
  });
}

function redactRow(row: unknown[], walk: Walk, { classes }: Columns): unknown[] {
  return mapChanged(row, (cell, column) => redactUnder(cell, walk, classes[column]));
}

/** Where the secrets start in a list of a program's arguments. The program comes first, or is named beside the list. */
function offsetsIn(items: unknown[], owner: Fields | undefined): (number | undefined)[] | undefined {
  if (typeof items[0] !== "string" || !items.every((item) => typeof item === "string")) return undefined;
  if (!items.some((item) => item.startsWith("-"))) return undefined;
  const program = owner?.command ?? owner?.cmd ?? owner?.program;
  return secretOffsets([typeof program === "string" ? program : "", ...items]).slice(1);
}

function mapChanged(items: unknown[], map: (item: unknown, index: number) => unknown): unknown[] {
  let copy: unknown[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const mapped = map(items[index], index);
    if (mapped !== items[index]) (copy ??= items.slice())[index] = mapped;
  }
  return copy ?? items;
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
  const fieldClass = classOfField(fields, key, walk.names);
  if (!fieldClass) return redactInside(value, walk, undefined, key, fields);
  if (parentKey === "properties" && isSchema(value)) return redactSchema(value, walk, fieldClass);
  return redactUnder(value, walk, fieldClass, key);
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
