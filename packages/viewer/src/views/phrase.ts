import { escapeRegExp } from "@runtape/core/adapter";

/**
 * Finds any of `phrases` in a text, whatever its letter case and white space, and also as JSON writes them. It is
 * `undefined` if all are blank.
 */
export function phrasePattern(phrases: readonly string[]): RegExp | undefined {
  const forms = phrases
    .map((phrase) => phrase.trim())
    .flatMap((phrase) => [phrase, JSON.stringify(phrase).slice(1, -1)]);
  const sources = [...new Set(forms)]
    .filter(Boolean)
    .map((form) => escapeRegExp(form).replaceAll(/\s+/g, String.raw`(?:\s|\\[nrt])+`));
  return sources.length > 0 ? new RegExp(sources.join("|"), "giu") : undefined;
}

/** Unlike `pattern.test`, this keeps no place in the pattern from one text to the next. */
export function hasMatch(text: string, pattern: RegExp | undefined): boolean {
  return pattern !== undefined && text.search(pattern) >= 0;
}
