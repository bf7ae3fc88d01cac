import type { Finding } from "./markers.ts";
import type { Hit } from "./word-finder.ts";

/** Latin, Greek and Cyrillic. Scripts written without spaces would run into the address. */
const LETTER = String.raw`A-Za-z0-9\u00c0-\u024f\u0386-\u052f`;
const ADDRESS = new RegExp(
  String.raw`(?:@|%40)(?<=([${LETTER}_](?:[${LETTER}._+-]|(?<=[Oo])'|%2[Bb]){0,63})(?:@|%40))(?:[${LETTER}-]{1,63}\.){1,8}[A-Za-z\u0386-\u052f]{2,24}(?![A-Za-z0-9(])`,
  "g",
);
/** `logo@2x.png`, `pkg@1.2.3.tgz`, `git@github.com`. */
const NO_ADDRESS = /^git@|@v?\d+\.[\dx]|\.(?:png|jpe?g|gif|svg|webp|avif|[cm]?[jt]sx?|json|css|tgz|patch|service)$/i;
/** `W@x.data`: a short name on either side, and no common top-level domain. */
const MATRIX_PRODUCT =
  /^(?:(?:\w+\.)?\w@\w+|[\w.]+@\w{1,2})\.(?!(?:com|org|net|edu|gov|info|dev|app|test|example)$)\w{3,}$/;
/** What stands before a user at a host: a URL's scheme, or a command that logs in. */
const BEFORE_LOGIN =
  /:\/\/(?:[^\s/]{0,200}:[^\s/]{0,200})?$|\b(?:ssh|sftp|mosh|ssh-copy-id) (?:-\w+ (?:[^\s-]\S* )?){0,6}$/;
/** `scp a.txt deploy@example.com:/srv` */
const REMOTE_PATH = /^:[/~]/;

export const ADDRESS_MARKS: readonly string[] = ["@", "%40"];

export function detectAddresses(text: string, hits: readonly Hit[], found: Finding[]): void {
  if (!hits.some(({ word }) => ADDRESS_MARKS.includes(word))) return;
  ADDRESS.lastIndex = 0;
  for (let match; (match = ADDRESS.exec(text));) {
    let start = match.index - (match[1]?.length ?? 0);
    // The end of an escape, as in `\n` or `%20`, is no part of the address.
    start +=
      /^(?:\\(?:[nrt]|u[0-9a-f]{4})|%[0-9A-F]{2})(?=[^@])/i.exec(text.slice(start - 1, match.index))?.[0].slice(1)
        .length ?? 0;
    const address = text.slice(start, ADDRESS.lastIndex);
    const after = text.slice(ADDRESS.lastIndex, ADDRESS.lastIndex + 2);
    if (BEFORE_LOGIN.test(text.slice(Math.max(0, start - 80), start)) || REMOTE_PATH.test(after)) continue;
    if (NO_ADDRESS.test(address) || MATRIX_PRODUCT.test(address)) continue;
    found.push({ start, end: ADDRESS.lastIndex, kind: "email" });
  }
}

const NUMBER =
  /\d{3}(?<![\w-](?<!\\[nrt])\d{3}|\d\.\d{3})(?:\d([ -]?)\d{4}\1\d{4}\1\d{4}|\d([ -]?)\d{6}\2\d{4,5}|(-\d\d-\d{4}))(?!\w|[.-]\d)/g;
/** Visa, Mastercard, Discover, JCB and UnionPay; American Express; Diners Club. */
const ISSUED =
  /^(?:(?:4\d{3}|5[1-5]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720|6011|6[25]\d\d|64[4-9]\d|35[2-8]\d)\d{12}|3[47]\d{13}|3(?:0[0-5]|[68]\d)\d{11})$/;
export const ID_NAME: RegExp = /(?:(?:^|[\W_])(?:id|ID)|[a-z]Id|seed)$/;
const SEPARATOR = /\\*["']? ?[:=] ?\\*["']?$/;
/** A command of an SVG path, or two more numbers of a series. */
const BEFORE_COORDINATES = /(?:^|[\s"'\d])[MLQCST] ?(?:-?[\d.]+ )*$|(?:^|[\s[(])-?[\d.]{1,8} -?[\d.]{1,8} $/;

/** `123-45-6789` */
const SHORTEST_NUMBER = 11;

export function mayHoldNumber(text: string): boolean {
  NUMBER.lastIndex = 0;
  return text.length >= SHORTEST_NUMBER && NUMBER.test(text);
}

/** Finds card numbers, by issuer and check digit, and US social security numbers. */
export function detectNumbers(text: string, found: Finding[]): void {
  NUMBER.lastIndex = 0;
  let lastEnd = -Infinity;
  for (let match; (match = NUMBER.exec(text));) {
    const { 0: number, index: start } = match;
    const before = text.slice(Math.max(0, start - 16), start);
    const kind = match[3] ? (/^(?:000|666|9)|-00-|0000$/.test(number) ? undefined : "personal") : cardKind(number);
    const isInSeries = kind && number[4] === " " && start > lastEnd + 16 && BEFORE_COORDINATES.test(before);
    if (!kind || isInSeries || ID_NAME.test(before.replace(SEPARATOR, ""))) {
      NUMBER.lastIndex = start + 1;
      continue;
    }
    const quote = /^\d+$/.test(number) ? /(\\*"): ?$/.exec(before)?.[1] : undefined;
    lastEnd = start + number.length;
    found.push({ start, end: lastEnd, kind, quote });
  }
}

export function cardKind(number: string): "card" | undefined {
  const digits = number.replace(/[ -]/g, "");
  let luhnSum = 0;
  for (let place = 0; place < digits.length; place++) {
    const value = Number(digits.at(-1 - place)) * (1 + (place % 2));
    luhnSum += value > 9 ? value - 9 : value;
  }
  return luhnSum % 10 === 0 && ISSUED.test(digits) ? "card" : undefined;
}
