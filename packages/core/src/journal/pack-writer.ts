import { requireDisk } from "../support/platform.ts";
import { giveWay } from "../support/timers.ts";
import { randomId } from "../trace/ids.ts";
import { compress } from "./compress.ts";
import { headerOf, lineOf } from "./lines.ts";
import { sumOf } from "./reader/frames.ts";
import type { Part } from "./reader/parts.ts";
import { PartSurvey } from "./reader/survey.ts";
import type { FrameRecord, SealRecord } from "./records.ts";
import { joinSeals, sealOf } from "./seal.ts";
import { allIdsOf } from "./tags.ts";

/** Larger frames compress better, but damage to a frame costs the whole frame. */
const FRAME_BYTES = 6_000_000;

/** Makes the bytes of a pack. The compression runs on another thread, and the app has a turn between chunks. */
export class PackWriter {
  readonly #seals: SealRecord[] = [];
  #chunks: Uint8Array[] = [];
  #parts: NonNullable<FrameRecord["parts"]> = [];

  get hasRuns(): boolean {
    return this.#seals.some(({ runs }) => runs !== "");
  }

  async *pieces(parts: Iterable<Part> | AsyncIterable<Part>): AsyncGenerator<Uint8Array | string> {
    yield lineOf(headerOf(randomId()));
    for await (const part of parts) {
      // Reading the lines costs several times as much as compressing them.
      const survey = part.seal ? undefined : new PartSurvey(part);
      // Even an empty part is named, since that is how readers know that the pack has replaced it.
      this.#add(part, new Uint8Array());
      for (const bytes of part.chunks()) {
        survey?.push(bytes);
        this.#add(part, bytes);
        if (this.#parts.reduce((sum, [, length]) => sum + length, 0) >= FRAME_BYTES) yield* this.#frame();
        else await giveWay();
      }
      this.#seals.push(part.seal ?? sealFrom(survey as PartSurvey));
    }
    if (this.#parts.length > 0) yield* this.#frame();
    yield lineOf(joinSeals(this.#seals));
  }

  #add({ name, abandoned }: Part, bytes: Uint8Array): void {
    const last = this.#parts.at(-1);
    if (last?.[0] === name) last[1] += bytes.length;
    else this.#parts.push([name, bytes.length, abandoned]);
    this.#chunks.push(bytes);
  }

  async *#frame(): AsyncGenerator<Uint8Array | string> {
    const parts = this.#parts.splice(0);
    const compressed = await compress(requireDisk().buffer.Buffer.concat(this.#chunks.splice(0)));
    yield lineOf({ t: "frame", bytes: compressed.length, sum: sumOf(compressed, parts), parts });
    yield compressed;
    yield "\n";
  }
}

function sealFrom(survey: PartSurvey): SealRecord {
  const runs = survey.entries().map(({ summary }) => summary);
  const starts = runs.map(({ id, startedAt }) => ({ id, at: Date.parse(startedAt) }));
  return sealOf(starts, new Set(runs.flatMap(allIdsOf)));
}
