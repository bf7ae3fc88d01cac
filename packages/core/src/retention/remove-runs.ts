import { runNumberOf, valueNumberOf } from "../journal/reader/assembler.ts";
import { parseLine } from "../journal/reader/bytes.ts";
import { surveyOf } from "../journal/reader/survey.ts";
import { type Part, partsOf } from "../journal/reader/parts.ts";
import { isRunEvent, isSharingRecord } from "../journal/reader/valid-record.ts";
import { sealOf } from "../journal/seal.ts";
import { requireDisk } from "../support/platform.ts";
import { filtered, withoutScores } from "./filter-lines.ts";
import type { SegmentFile, StoredRun } from "./inventory.ts";
import { replaceSegments } from "./replace-segments.ts";

/** Deletes a closed segment, or replaces it in one step with a pack that has no trace of these runs. Needs the lock. */
export async function removeRuns(file: SegmentFile, runs: readonly StoredRun[]): Promise<void> {
  const gone = new Set(runs);
  const kept = (await file.runs()).filter((run) => !gone.has(run));
  if (kept.length === 0) return requireDisk().fs.promises.rm(file.segment.path, { force: true });

  async function* keptParts(): AsyncGenerator<Part> {
    for (const part of partsOf(file.segment, file.state, () => {})) {
      const own = kept.filter((run) => run.part === part.name);
      const isChanged = runs.some((run) => run.part === part.name);
      if (isChanged && own.length === 0) continue;
      const seal = sealOf(own, new Set(own.flatMap(({ labelIds }) => labelIds)));
      const numbers = own.map(({ r }) => r);
      const lines = isChanged ? await withOnly(numbers, part) : withoutScores(part);
      yield { ...lines, seal };
    }
  }
  await replaceSegments([file.segment], keptParts());
}

/** Runs and values keep their numbers. A damaged line stays only if it can be told to belong to a run that stays. */
async function withOnly(runs: number[], part: Part): Promise<Part> {
  const { usage } = await surveyOf(part);
  const kept = new Set<number | undefined>(runs);
  const values = new Set<number | undefined>();
  for (const r of runs) for (const n of usage.valuesOf(r)) values.add(n);
  return filtered(part, (line) => {
    const [r, n] = [runNumberOf(line), valueNumberOf(line)];
    if (r !== undefined || n !== undefined) return kept.has(r) || values.has(n);
    const record = parseLine(line);
    if (isRunEvent(record)) return kept.has(record.r);
    return isSharingRecord(record) ? record.t !== "value" || values.has(record.n) : record?.t === "journal";
  });
}
