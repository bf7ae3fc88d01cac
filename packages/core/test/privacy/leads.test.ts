import * as fc from "fast-check";
import { expect, test } from "vitest";
import { detectCommands } from "../../src/privacy/detect-commands.ts";
import { detectFields } from "../../src/privacy/detect-fields.ts";
import { detectKeys, KEY_PREFIXES } from "../../src/privacy/detect-keys.ts";
import { detectNearby } from "../../src/privacy/detect-nearby.ts";
import { detectAddresses, detectNumbers } from "../../src/privacy/detect-personal.ts";
import { detectPlaces, PLACE_MARKS, PLACE_WORDS } from "../../src/privacy/detect-places.ts";
import { BUILT_IN_NAMES, fieldNames } from "../../src/privacy/field-names.ts";
import { KnownSecrets } from "../../src/privacy/known-secrets.ts";
import { isOrdinary, leadFinder } from "../../src/privacy/leads.ts";
import { LONE_SURROGATE, WordFinder } from "../../src/privacy/word-finder.ts";
import { plantSecrets, seededRandom } from "./secrets.ts";

const RUNS = 30_000;

/** What the detectors find when nothing is skipped: every pattern is tried everywhere, and every name is followed. */
function findEverything(text, names) {
  const found = [];
  const hits = leadFinder(names).find(text);
  const anywhere = (word, start = 0) => ({ word, start, end: start });
  const [prefix] = KEY_PREFIXES;
  const wordStarts = Array.from(text.matchAll(/[\w+/=.%\\-]+/g), ({ index }) => anywhere(prefix, index));
  detectKeys(text, wordStarts, found);
  detectPlaces(
    text,
    [...PLACE_WORDS, ...PLACE_MARKS].map((word) => anywhere(word)),
    found,
  );
  detectNumbers(text, found);
  detectCommands(text, hits, found);
  detectFields(
    text,
    hits.filter(({ word }) => names.words.has(word)),
    names,
    found,
  );
  detectNearby(text, hits, names, found);
  detectAddresses(text, [anywhere("@")], found);
  return found;
}

const list = (words) => words.split(" ");
const NAMES = list(
  "token Token key secret pwd pass API_KEY api.key DB_PASS --token cookie phone dob senha пароль badge",
);
const WORDS = list(
  "the a for of old box 12 3.25 12345 is Is was to est é это है will be provided value content set ENV Basic it's",
);
const VALUES = list(
  "hunter22 Tq4wz8Hn3cRb6 9f3a71c0be52d84e6a17 marigold 5551234 12345! a!b#cd 1990-01-31 aBcDeFgHiJkL sid=abc x.y v2",
);
const SIGNS = [
  ...list(`. , ... … ? ! ; : ： = := => - – — -> → " ' \` \`\`\` * ** _ ( ) [ ] { } | > <b> </b> <br> \\n 是 は`),
  "\n",
  "\t",
  "  ",
];
const STARTS = ["", "", "", "ENV ", "config set ", " login ann ", "insert into a(", '"', "name: ", "a,"];

function sentence(random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  let text = pick(STARTS) + pick(NAMES);
  for (let left = random() * 14; left > 0; left--) {
    const roll = random();
    if (roll < 0.2) text += pick(["", " "]) + pick(SIGNS);
    else text += pick([" ", " ", " ", " ", " ", ""]) + pick(roll < 0.4 ? VALUES : roll < 0.43 ? NAMES : WORDS);
  }
  return text;
}

test("text that is cleared as ordinary holds nothing that a detector finds", () => {
  const names = fieldNames(["badge"]);
  const random = seededRandom(1);
  const counts = { ordinary: 0, withSecrets: 0 };
  for (let run = 0; run < RUNS; run++) {
    const text = sentence(random);
    const isCleared = isOrdinary(text, leadFinder(names).find(text), names);
    const found = findEverything(text, names);
    if (isCleared && found.length > 0) expect.unreachable(JSON.stringify(text));
    counts.ordinary += Number(isCleared);
    counts.withSecrets += Number(found.length > 0);
  }
  expect(Math.min(counts.ordinary, counts.withSecrets)).toBeGreaterThan(RUNS / 20);
});

test("no piece of a planted secret is cleared while a detector finds something in it", () => {
  const random = seededRandom(2);
  for (const { text: whole } of Array.from({ length: 100 }, (_, seed) => plantSecrets(seed)).flat()) {
    const text = whole.slice(random() * 12, whole.length - random() * 12);
    if (!isOrdinary(text, leadFinder(BUILT_IN_NAMES).find(text), BUILT_IN_NAMES)) continue;
    expect(findEverything(text, BUILT_IN_NAMES), text).toEqual([]);
  }
});

test("every word and mark is found, in any case and at any place", () => {
  const finder = leadFinder(BUILT_IN_NAMES);
  for (const word of [...BUILT_IN_NAMES.words, ...PLACE_WORDS, ...PLACE_MARKS, ...KEY_PREFIXES]) {
    for (const text of [word, `x ${word.toUpperCase()} 1`, `${"é".repeat(20_000)}${word}`]) {
      expect(
        finder.find(text).map((hit) => hit.word),
        word,
      ).toContain(word);
    }
  }
});

test("a lone surrogate is a hit, and a pair is none", async () => {
  const finder = new WordFinder([], []);
  const texts = fc.string({ unit: fc.constantFrom("a", "\ud83d", "\ude42", "\uffff") });
  const agrees = (text) => finder.find(text).some(({ word }) => word === LONE_SURROGATE) !== text.isWellFormed();
  await fc.assert(fc.property(texts, agrees), { seed: 1, numRuns: 500 });
});

test("text with a known secret is never cleared, however many are known", () => {
  const secrets = new KnownSecrets();
  const learnt = Array.from({ length: 12 }, (_, at) => `q7Z.${at}x4(Kd/9w${at}`);
  for (const [count, secret] of learnt.entries()) {
    expect(secrets.mayBeIn(`a ${secret} b`)).toBe(false);
    secrets.learn(secret, "credential");
    for (const each of learnt.slice(0, count + 1)) {
      expect([each, `?a=${encodeURIComponent(each)}&b`].map((text) => secrets.mayBeIn(text))).toEqual([true, true]);
    }
  }
});
