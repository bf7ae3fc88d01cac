import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const DOCS = join(import.meta.dirname, "../docs");
const WORDS_IN_A_ROW = 4;

const WORDS = readdirSync(DOCS, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md"))
  .flatMap((name) => readFileSync(join(DOCS, name), "utf8").split("\n"))
  .filter((line) => /^[A-Z]/.test(line))
  .flatMap((line) => line.split(" "));

/** Text that never repeats and has the words and punctuation of real prose: phrases of the docs, in random order. */
export function prose(words: number): string {
  const phrases = Array.from({ length: Math.ceil(words / WORDS_IN_A_ROW) }, () => {
    const from = Math.floor(Math.random() * (WORDS.length - WORDS_IN_A_ROW));
    return WORDS.slice(from, from + WORDS_IN_A_ROW);
  });
  return phrases.flat().slice(0, words).join(" ");
}
