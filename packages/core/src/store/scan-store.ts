import { readBlob } from "../journal/blobs.ts";
import { listFolder } from "../journal/store-dir.ts";
import { requireDisk } from "../support/platform.ts";
import { binariesIn } from "../payload/whole-value.ts";
import { decodeText } from "../payload/encodings.ts";
import { kindOfMarker } from "../privacy/markers.ts";
import { checkRedactOptions } from "../privacy/options.ts";
import { createRedactor, MAX_STRING_LENGTH, type RedactOptions } from "../privacy/redactor.ts";
import { findSecrets, type SecretFinding } from "../privacy/scan.ts";
import { linesOf, parseLine } from "../journal/reader/bytes.ts";
import { partsOf } from "../journal/reader/parts.ts";
import { eachSegment } from "./each-segment.ts";
import { assemble, type Located, type ReadOptions } from "./read-segment.ts";
import { scoreAdder } from "./scores.ts";

/** A secret in a store: where it is and of what kind, and never its text. */
export interface StoreFinding extends SecretFinding {
  /** `null` for text that belongs to no run. `path` then names the file. */
  runId: string | null;
}

/** `redact` adds the app's own fields and patterns to what is looked for. */
export interface ScanOptions extends ReadOptions {
  redact?: RedactOptions | undefined;
}

/** What was found in a run, or in a segment's other bytes. */
interface Scanned {
  id: string;
  isRun: boolean;
  finds: StoreFinding[];
}

/** Longer than any secret, so that one on the edge of two pieces is whole in one of them. */
const OVERLAP = 16_384;

/** Searches a store's runs, and also the bytes that no run shows: damaged lines, stray fields and text files. */
export async function scanStore(
  dir: string,
  options: ScanOptions = {},
): Promise<{ runs: number; finds: StoreFinding[] }> {
  const { path } = requireDisk();
  const kindsIn = secretKindFinder(options.redact);
  const withScores = scoreAdder(dir);
  const hasOwnRules = Object.values(checkRedactOptions(options.redact)).flat().some(Boolean);
  function read(located: Located): Scanned[] {
    const lines = scanLines(located, kindsIn);
    // The spans hold no text that their lines do not, so they are searched only to tell where a secret is.
    const withContent = hasOwnRules || !lines.areAllSeen || lines.finds.length > 0;
    const ofRuns = assemble(located, { onWarning: options.onWarning, withContent, readOnly: true }, (builder) => {
      const run = withScores(withContent ? builder.run() : { ...builder.summary(), spans: [] });
      const finds = findSecrets(run, options.redact).map((find) => ({ runId: run.id, ...find }));
      return { id: run.id, isRun: true, finds };
    });
    // A whole line is reported only for a kind of secret that the segment's runs do not show.
    const shown = new Set(ofRuns.flatMap((run) => run.finds.map(({ kind }) => kind)));
    const finds = lines.finds.filter(({ isWhole, kind }) => !isWhole || !shown.has(kind));
    const unshown = finds.map(({ path: place, kind }) => ({ runId: null, spanId: null, path: place, kind }));
    return [...ofRuns, { id: located.segment.path, isRun: false, finds: unshown }];
  }
  const scanned = [...eachSegment(dir, { read, idOf: ({ id }) => id })].flat();
  const finds = scanned.flatMap((each) => each.finds);
  const runs = scanned.filter(({ isRun }) => isRun).length;
  for (const name of listFolder(path.join(dir, "blobs"))) {
    const bytes = readBlob(dir, name);
    const kinds = new Set(bytes && textsIn(bytes).flatMap(kindsIn));
    for (const kind of kinds) finds.push({ runId: null, spanId: null, path: `blobs/${name}`, kind });
  }
  return { runs, finds };
}

/** The text of a file, and that of the buffers in it if it is a tool's result. */
function textsIn(bytes: Uint8Array): string[] {
  const text = decodeText(bytes)?.text;
  return text === undefined ? [] : [text, ...binariesIn(text).flatMap((binary) => decodeText(binary)?.text ?? [])];
}

interface LineScan {
  finds: { path: string; kind: string; isWhole: boolean }[];
  /** False if a span may show what no line did: a field that was left out, or the name above a shared list. */
  areAllSeen: boolean;
}

function scanLines({ segment, state }: Located, kindsIn: (value: unknown) => string[]): LineScan {
  const scan: LineScan = { finds: [], areAllSeen: true };
  // Even a line that is still being written is on the disk.
  for (const part of partsOf(segment, { ...state, open: false }, () => {})) {
    let number = 0;
    for (const bytes of part.chunks()) {
      for (const line of linesOf(bytes)) {
        number++;
        const record = parseLine(line);
        if (!record || /"(?:nested|vectors)":/.test(line)) scan.areAllSeen = false;
        for (const kind of kindsIn(record ? withoutOpaque(line, record) : line)) {
          scan.finds.push({ path: `journal/${part.name}:${number}`, kind, isWhole: record !== undefined });
        }
      }
    }
  }
  return scan;
}

/** Signatures and vectors are kept unredacted on purpose. */
function withoutOpaque(line: string, record: unknown): unknown {
  if (!/"(?:providerData|vectors)":/.test(line)) return record;
  return JSON.parse(line, (key, value: unknown) => (key === "providerData" || key === "vectors" ? undefined : value));
}

function secretKindFinder(redact: RedactOptions | undefined): (value: unknown) => string[] {
  const kinds = new Set<string>();
  const onReplace = (marker: string): void => void kinds.add(kindOfMarker(marker));
  const redactor = createRedactor({ redact, salt: () => "", report: () => {}, onReplace });
  return (value) => {
    kinds.clear();
    if (typeof value !== "string") redactor.value(value, "full");
    else {
      for (let at = 0; at < value.length; at += MAX_STRING_LENGTH - OVERLAP)
        redactor.text(value.slice(at, at + MAX_STRING_LENGTH));
    }
    return [...kinds];
  };
}
