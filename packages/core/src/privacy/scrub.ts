import { findBuiltIn } from "./detect-built-in.ts";
import type { FieldNames } from "./field-names.ts";
import { isOrdinary, leadFinder } from "./leads.ts";
import { MARKER, type Detector, type Finding } from "./markers.ts";
import type { Hit } from "./word-finder.ts";

/** A marker can uncover a neighbour, such as a key glued to a card number, so changed text is read again. */
const MAX_PASSES = 8;

/** Gives the marker for a piece of text that must go. */
export type Replace = (kind: string, original: string) => string;

/** Gives a function that replaces all that the detectors find, and lone surrogates. It returns clean text as it is. */
export function createScrubber(
  names: FieldNames,
  patterns: readonly RegExp[],
  replace: Replace,
): (text: string) => string {
  const leads = leadFinder(names);
  const ownDetectors = patterns.map(patternDetector);

  function scrub(text: string, hits: readonly Hit[]): string {
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const found = findBuiltIn(text, hits, names);
      for (const detect of ownDetectors) detect(text, found);
      const scrubbed = found.length === 0 ? text : replaceFindings(text, found, replace);
      if (scrubbed === text) break;
      text = scrubbed;
      hits = leads.find(text);
    }
    return text;
  }

  return (text) => {
    const hits = leads.find(text);
    return ownDetectors.length === 0 && isOrdinary(text, hits, names) ? text : scrub(text.toWellFormed(), hits);
  };
}

function patternDetector(pattern: RegExp): Detector {
  const everywhere = new RegExp(pattern.source, `${pattern.flags.replace(/[gy]/g, "")}g`);
  return (text, found) => {
    if (text.search(everywhere) < 0) return;
    for (const { index, 0: match } of text.matchAll(everywhere)) {
      if (match) found.push({ start: index, end: index + match.length, kind: "pattern" });
    }
  };
}

function replaceFindings(text: string, found: Finding[], replace: Replace): string {
  // Markers join in as findings that are kept, so that whatever lies inside one is left alone.
  const kept = Array.from(text.matchAll(MARKER), ({ index, 0: marker }): Finding => {
    return { start: index, end: index + marker.length, kind: "" };
  });
  const merged: Finding[] = [];
  for (const finding of [...kept, ...found].sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    if (!last || finding.start >= last.end) merged.push(finding);
    else if (finding.end > last.end) {
      last.end = finding.end;
      if (last.kind === "" || last.kind === "email") last.kind = finding.kind || last.kind;
    }
  }
  let result = "";
  let done = 0;
  for (const { start, end, kind, quote = "" } of merged) {
    if (!kind) continue;
    result += text.slice(done, start) + quote + replace(kind, text.slice(start, end)) + quote;
    done = end;
  }
  return (result + text.slice(done)).toWellFormed();
}
