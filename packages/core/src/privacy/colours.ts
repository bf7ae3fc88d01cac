import type { Detector, Finding } from "./markers.ts";

/** A terminal's code for a colour or for erasing, as it is or as JSON escapes it. */
// oxlint-disable-next-line no-control-regex
const CODE = /(?:\x1b|\\{1,7}u001[bB])\[[\d;:]{0,40}[mK]/g;

export const COLOUR_MARKS: readonly string[] = ["\x1b[", "\\u001b["];

/** Has `detect` read text as a terminal shows it, since a colour can start in the middle of a name or a secret. */
export function detectWithoutColours(detect: Detector, text: string, found: Finding[]): void {
  const plain = text.replace(CODE, "");
  const inPlain: Finding[] = [];
  detect(plain, inPlain);
  if (inPlain.length === 0) return;

  // Where each character of the plain text stands in the coloured one.
  const places = new Uint32Array(plain.length);
  let from = 0;
  let filled = 0;
  for (const { index, 0: code } of [...text.matchAll(CODE), { index: text.length, 0: "" }]) {
    while (from < index) places[filled++] = from++;
    from += code.length;
  }
  for (const finding of inPlain) {
    found.push({ ...finding, start: places[finding.start] ?? 0, end: (places[finding.end - 1] ?? 0) + 1 });
  }
}
