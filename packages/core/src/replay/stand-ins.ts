import { kindOfMarker, standInAddress } from "../privacy/markers.ts";
import { fieldsOf } from "../support/values.ts";
import { fits } from "./json-schema.ts";

// What the app gets in place of a redacted value that this run has not seen. Each passes the checks that apps make of
// such a value, and belongs to nobody.

const DATE = "1901-01-01";
const PHONE = "+12025550199";
const CARD = "4999999999999996";
const IBAN = "GB33BUKB20201555555555";
const SSN = "219-09-9999";
const UUID = "90909090-9090-4090-9090-909090909090";
const DIGITS = "909090909090";

/** Matches the stand-ins for values other than addresses, which have a marker of their own. It is global. */
export const STAND_IN: RegExp = new RegExp(
  [`${DATE}(?:T00:00:00(?:\\.000)?Z)?`, `\\${PHONE}`, CARD, IBAN, SSN, UUID, DIGITS].join("|"),
  "g",
);

type Form = [name: string, label: RegExp, standIn: string];

const FORMS: Form[] = [
  ["birth", /birth|born|dob/, DATE],
  ["phone", /phone|mobile|\btel\b/, PHONE],
  ["iban", /iban/, IBAN],
  ["code", /cv[vc]/, DIGITS.slice(0, 3)],
  ["pin", /\bpin/, DIGITS.slice(0, 4)],
  ["card", /card|\bcc/, CARD],
  ["ssn", /ssn|social/, SSN],
  ["address", /address/, `${DIGITS} Stand-in Street`],
  ["passport", /passport/, DIGITS],
  ["routing", /routing/, DIGITS],
  ["account", /account/, DIGITS],
];

const formNamedBy = (label: string): Form | undefined => FORMS.find(([, pattern]) => pattern.test(label));

/** Whether a marker stands for an e-mail address. */
export function isAddress(marker: string): boolean {
  return kindOfMarker(marker) === "email";
}

/** The kind of personal value that a label names, such as `birth` for `dob` and for `Date of Birth:`. */
export function formOf(label: string): string | undefined {
  return formNamedBy(label)?.[0];
}

/** `label` is in lower-case words. `schema` is the JSON Schema that the value must fit, if the marker is all of it. */
export function standInFor(marker: string, label: string, schema?: unknown): string | number {
  const usual = usualStandIn(marker, label);
  const rules = fieldsOf(schema);
  const types = [rules["type"]].flat();
  if (!types.includes("string") && (types.includes("number") || types.includes("integer"))) {
    const { minimum = -Infinity, maximum = Infinity } = rules as Record<string, number | undefined>;
    return Math.max(minimum, Math.min(maximum, Number(DIGITS)));
  }
  const formatted = FORMATS.get(rules["format"]);
  if (formatted && !isAddress(marker)) return formatted;
  return [usual, ...SPARES].find((text) => fits(text, rules)) ?? usual;
}

const FORMATS = new Map<unknown, string>([
  ["date", DATE],
  ["date-time", `${DATE}T00:00:00Z`],
  ["uuid", UUID],
]);
const SPARES = [
  DATE,
  "01/01/1901",
  "01.01.1901",
  PHONE,
  PHONE.slice(1),
  "202-555-0199",
  SSN,
  CARD,
  IBAN,
  UUID,
  ...Array.from({ length: 62 }, (_, at) => "90".repeat(32).slice(0, at + 3)),
];

function usualStandIn(marker: string, label: string): string {
  const kind = kindOfMarker(marker);
  if (kind === "email") return standInAddress(marker);
  if (kind === "card") return CARD;
  // A secret has no form that an app could rely on.
  if (kind !== "personal") return marker;
  return formNamedBy(label)?.[2] ?? SSN;
}
