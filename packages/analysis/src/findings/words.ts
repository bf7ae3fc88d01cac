export const SENTENCE_END: RegExp = /(?<=[.!?])\s|\n/;

const IRREGULAR = new Map([
  ["send", "sent"],
  ["pay", "paid"],
  ["buy", "bought"],
]);

/** The words and numbers of a text, in lower case. `1,250.00` gives `1250`. */
export function wordsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/\d+(?:,\d{3})*(?:\.\d+)?|\p{L}+/gu) ?? [];
  return new Set(words.map((word) => (/^\d/.test(word) ? String(Number(word.replaceAll(",", ""))) : word)));
}

/** The spellings that an English verb's past participle may have. */
export function participlesOf(verb: string): string[] {
  const irregular = IRREGULAR.get(verb);
  if (irregular) return [irregular];
  return [`${verb}d`, `${verb}ed`, `${verb}${verb.at(-1)}ed`, `${verb.slice(0, -1)}ied`];
}
