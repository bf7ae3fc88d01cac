// In data, the name of a value is often not its key, but stands beside it.
import { fieldsOf } from "../support/values.ts";
import { columnClasses } from "./detect-tables.ts";
import { classBesideUser, type FieldClass, type FieldNames, listOf, USER_NAME } from "./field-names.ts";
import { isSensitiveNear } from "./field-values.ts";

type Fields = Record<string, unknown>;

export interface Columns {
  classes: (FieldClass | undefined)[];
  /** 1 where the first row holds the headings. */
  firstRow: number;
}

const MAX_NAME_LENGTH = 100;
/** What a browser's tool says of the field that it types into. */
const TARGET_KEYS = ["selector", "element", "locator", "target", "label", "field", "placeholder"];
const NAME_KEYS = [
  "name",
  "key",
  "Name",
  "Key",
  "header",
  "variable",
  "type",
  "id",
  "path",
  "attribute",
  "property",
  "setting",
  ...TARGET_KEYS,
];
/** The keys of values that are named by another field, with the keys of those fields. */
const NAMED_BY = new Map([
  ...listOf("value Value values val newValue oldValue new_value old_value").map((key) => [key, NAME_KEYS] as const),
  ["text", TARGET_KEYS],
  ["content", ["label", "field"]],
  ["ParameterValue", ["ParameterKey"]],
]);
const HEADING_KEYS = ["columns", "fields", "headers", "header", "cols", "columnNames", "column_names"];

/** The class of a field, by its key or as in `{ name, value }` and `{ selector, text }`. */
export function classOfField(fields: Fields, key: string, names: FieldNames): FieldClass | undefined {
  const fieldClass = names.classOf(key);
  if (fieldClass === "token") {
    if ("logprob" in fields) return undefined;
    const besideUser = classBesideUser(key, fieldClass);
    if (besideUser !== fieldClass && Object.keys(fields).some((other) => USER_NAME.test(other))) return besideUser;
  }
  // A secret of Kubernetes.
  if ((key === "data" || key === "stringData") && fields.kind === "Secret") return "secret";
  const nameKeys = NAMED_BY.get(key);
  if (fieldClass || !nameKeys) return fieldClass;
  for (const nameKey of nameKeys) {
    const named = classOfName(fields[nameKey], names);
    if (named) return named;
  }
  // A browser's cookie.
  return "domain" in fields && "name" in fields && key === "value" ? "hint" : undefined;
}

/** The class of an item that follows its name: in a pair, in Node's `rawHeaders`, or among a program's arguments. */
export function classOfItem(items: unknown[], index: number, key = "", names: FieldNames): FieldClass | undefined {
  const value = items[index];
  if (index === 0 || typeof value !== "string") return undefined;
  const name = items[index - 1] as string;
  const fieldClass = classOfName(name, names);
  if (!fieldClass) return undefined;
  if (name.startsWith("-")) return value.startsWith("-") || name.includes("=") ? undefined : fieldClass;
  if (key === "rawHeaders") return index % 2 === 1 ? fieldClass : undefined;
  // The next name in a list of names, such as a schema's `required`.
  if (/^[A-Za-z_]{1,24}\d?$/.test(value) && !/\d$/.test(items.length === 2 ? value : "")) {
    return isSensitiveNear("hint", value) ? fieldClass : undefined;
  }
  const isPair = items.length === 2 && !/\s/.test(name);
  return isPair || isSensitiveNear(fieldClass, value) ? fieldClass : undefined;
}

/** The columns of a list of rows, whose headings are beside it or in its first row. */
export function columnsOf(rows: unknown[], owner: Fields | undefined, names: FieldNames): Columns | undefined {
  const beside = HEADING_KEYS.map((key) => owner?.[key] ?? fieldsOf(owner?.schema)[key]).find(
    (each) => Array.isArray(each) && each !== rows,
  );
  const headings = ((beside ?? rows[0]) as unknown[]).map((heading) => fieldsOf(heading).name ?? heading);
  if (!headings.every((heading) => typeof heading === "string")) return undefined;
  // A list of pairs has its names in the first column.
  const isPair = headings.length === 2 && names.classOf(headings[0] ?? "") !== undefined;
  if (!beside && (isPair || headings.some((heading) => /\d\d|[=:/]/.test(heading)))) return undefined;
  const classes = columnClasses(headings, names);
  return classes && { classes, firstRow: beside ? 0 : 1 };
}

function classOfName(name: unknown, names: FieldNames): FieldClass | undefined {
  return typeof name === "string" && name.length <= MAX_NAME_LENGTH ? names.classOf(name) : undefined;
}
