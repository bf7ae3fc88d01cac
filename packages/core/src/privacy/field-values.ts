import { BUILT_IN_NAMES, type FieldClass } from "./field-names.ts";
import { isMarker } from "./markers.ts";
import {
  AUTH_SCHEME,
  isPlaceholder,
  isReference,
  isSentence,
  isStatus,
  isWords,
  looksGenerated,
  looksRandom,
} from "./value-shapes.ts";

/** Which strings go under a name of each class, once placeholders are set aside. */
const MUST_GO: Record<Exclude<FieldClass, "own">, (value: string) => boolean> = {
  secret: (value) => !(isStatus(value) || isReference(value) || isLabel(value) || isSentence(value)),
  token: isToken,
  header: isToken,
  hint: (value) => looksGenerated(value) && !isReference(value),
  key: (value) => /^(?=.{0,40}[a-z])(?=.{0,40}[A-Z])[\w+/-]{16,512}={0,2}$/.test(value) && looksGenerated(value),
  number: (value) => /\d(?:[ ()./-]{0,2}\d){5}|^[^a-z]{0,8}\d{3}[^a-z]{0,8}$/.test(value),
  personal: (value) => /\d\D{0,3}\d\D{0,3}\d|^\d\d?[A-Za-z]? [A-Z][a-z]/.test(value),
};

/** What counts where a value only stands near a name, and may have nothing to do with it. */
const WHEN_NEAR: Partial<Record<FieldClass, FieldClass>> = {
  secret: "token",
  own: "token",
  header: "token",
  token: "hint",
  hint: "hint",
  key: "key",
};

/** A form's caption, as in `password: "Mot de passe"`. In lower case, "password" is a common one. */
function isLabel(value: string): boolean {
  return /^[^a-z\d][^\d_!@#$%&*.-]{1,30}$/.test(value) && BUILT_IN_NAMES.classOf(value) !== undefined;
}

function isToken(value: string): boolean {
  const credentials = value.replace(AUTH_SCHEME, "");
  if (credentials !== value && /^[\w+/-]\S{5}\S*$/.test(credentials)) return !isStatus(credentials);
  if (value.length < 6 || isReference(value) || isSentence(value)) return false;
  // A measurement, a date, a link, or punctuation.
  if (/^(?:-?\d+[.,]\d+(?:e-?\d+)?[a-z%]{0,2}$|\d{4}-\d\d-\d\d|https?:\/\/|\W+$)/.test(value.slice(0, 40)))
    return false;
  // A count of a total, and a variable of a style sheet.
  if (/^\d{1,9}\/\d{1,9}$|^(?:\$|--)[a-z]+(?:-[a-z\d]+)+$/.test(value.slice(0, 80))) return false;
  // A name with a digit in its first word, as in "1INCH Network".
  if (/^[A-Z\d]{2,5} [A-Z][a-z]{3}/.test(value) && isWords(value.slice(value.indexOf(" ")))) return false;
  // The public address of a coin.
  if (/^0x[\dA-Fa-f]{40}$/.test(value)) return false;
  // People make tokens up from words, too.
  return (
    !isWords(value) ||
    /^[a-z]+(?:-[a-z]{3,}){2,}$|^\S*secret\S|(?<!sha|aes|rsa|SHA|AES|RSA)[-_]\d{3,}$/.test(value.slice(0, 80))
  );
}

/** Whether a string that is known to be this field's value must go. */
export function isSensitive(fieldClass: FieldClass, value: string): boolean {
  if (fieldClass === "own") return value !== "" && !isMarker(value);
  return MUST_GO[fieldClass](value) && !isPlaceholder(value);
}

/** Whether a string must go that follows the name, as the next word or the next item of a list. */
export function isSensitiveNear(fieldClass: FieldClass, value: string): boolean {
  const weaker = WHEN_NEAR[fieldClass];
  if (weaker === undefined || !looksRandom(value)) return false;
  const isNextName = /^[a-z_]+\d$/.test(value) && BUILT_IN_NAMES.classOf(value) !== undefined;
  return !isNextName && isSensitive(weaker, value);
}

/** A count or a code of a few digits is no password. */
export function isSensitiveNumber(fieldClass: FieldClass, digits: string): boolean {
  if (fieldClass === "secret") return /^\d{4,}$/.test(digits);
  return !isAmbiguous(fieldClass) && isSensitive(fieldClass, digits);
}

/** Such a name holds a secret only as a string, and what is nested under it is judged on its own. */
export function isAmbiguous(fieldClass: FieldClass): boolean {
  return fieldClass === "token" || fieldClass === "header" || fieldClass === "hint" || fieldClass === "key";
}

/** All that stands under such a name tells of a person, so no part of it is spared as a word or a caption. */
export function isIdentifying(fieldClass: FieldClass): boolean {
  return fieldClass === "own" || fieldClass === "personal" || fieldClass === "number";
}

export function kindOf(fieldClass: FieldClass): string {
  return fieldClass === "personal" || fieldClass === "number" ? "personal" : "field";
}
