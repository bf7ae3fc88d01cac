import { isRecord } from "@runtape/core/adapter";
import { splitImages } from "../../../src/views/inline-images.ts";
import { parseJsonText } from "./json-text.ts";

const LONGEST_LINE = 44;
const MOST_FIELDS_APART = 20;

interface Layout {
  text: string;
  images: string[];
  isJson: boolean;
  /** Fields that JSON would fill with escapes, such as a script. They are shown apart. */
  fields: [label: string, text: string][];
}

const needsRoom = (field: unknown): field is string =>
  typeof field === "string" && field.length > LONGEST_LINE && /[\n"\\]/.test(field);

/** How to show a recorded value so that it can be read. */
export function layOutValue(recorded: unknown): Layout {
  const value = typeof recorded === "string" ? (parseJsonText(recorded) ?? recorded) : recorded;
  if (typeof value === "string") return { ...splitImages(value), isJson: /^[{[]\s*["{]/.test(value), fields: [] };
  const [only, ...others] = isRecord(value) ? Object.entries(value) : [];
  if (only && others.length === 0 && needsRoom(only[1]))
    return { text: "", images: [], isJson: false, fields: [[only[0], only[1]]] };

  const fields: Layout["fields"] = [];
  const setApart = (name: string, field: unknown): unknown => {
    if (!needsRoom(field) || fields.length === MOST_FIELDS_APART) return field;
    const reference = `[text ${fields.length + 1}]`;
    fields.push([`${name} ${reference}`, field]);
    return reference;
  };
  const indented = JSON.stringify(value ?? null, setApart, 2);
  const line = indented.slice(0, 4 * LONGEST_LINE).replaceAll(/\n */g, " ");
  const isShort = line.length <= LONGEST_LINE && indented.length <= 4 * LONGEST_LINE;
  return { ...splitImages(isShort ? line : indented), isJson: true, fields };
}
