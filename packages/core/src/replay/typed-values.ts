import { DATE_IN_WORDS, MONTHS } from "../privacy/value-shapes.ts";
import { type Place, placeInText } from "./places.ts";

/** A personal value in a sentence, where redaction leaves it. A model copies it to a field, where redaction takes it. */
export interface TypedValue {
  /** Set where a model would copy it as it stands. */
  value: string | undefined;
  /** Set for a date whose month is a word. */
  isoDate: string | undefined;
  place: Place;
}

const AS_IT_STANDS = "\\d{4}-\\d\\d-\\d\\d|\\+?\\d[\\d ()-]{6,18}\\d";
const AMBIGUOUS = "\\d\\d?[./]\\d\\d?[./]\\d{2,4}";
const TYPED = new RegExp(
  `\\b((?:birth(?:day|date)?|born|dob|phone|mobile)\\b[^\\d\\n]{0,30}?)(?:(${AS_IT_STANDS})|(${DATE_IN_WORDS})|${AMBIGUOUS})`,
  "gi",
);

export function typedValuesIn(text: string): TypedValue[] {
  let from = 0;
  return Array.from(text.matchAll(TYPED), ({ 0: whole, 1: label = "", 2: value, 3: inWords, index }) => {
    const place = { ...placeInText(text, from, index + label.length), label: label.toLowerCase() };
    from = index + whole.length;
    return { value, isoDate: inWords && isoDateOf(inWords.toLowerCase()), place };
  });
}

function isoDateOf(text: string): string {
  const [day, year] = text.match(/\d+/g) ?? [];
  const month = MONTHS.findIndex((name) => text.includes(name)) + 1;
  return [year, month, day].map((part) => String(part).padStart(2, "0")).join("-");
}
