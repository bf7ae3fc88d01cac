import { listOf } from "../ranges.ts";
import type { Ranges, RunEvent } from "../records.ts";
import { withLists } from "./payloads.ts";

const RESULTS = /^\{"t":"value","n":\d+,"results":\[([^\]]*)/;
export const BLOB_KEY = '"sha256"';
const BLOB = /"sha256":"([\da-f]{64})"/g;

/** What some lines take: their bytes, and the attached files that they name. */
export interface Footprint {
  bytes: number;
  blobs: string[];
}

interface RunUsage extends Footprint {
  /** Where each range that the run refers to ends, by its start. Its prompts begin alike, so there are few. */
  ranges: Map<number, number>;
}

/** Which runs of a segment use which of its shared values and attached files. */
export class Usage {
  readonly #runs = new Map<number | undefined, RunUsage>();
  readonly #values = new Map<number, Footprint & { results: number[] }>();
  readonly #resolve: (n: number) => number | undefined;

  /** `resolve` gives a value's own number. */
  constructor(resolve: (n: number) => number | undefined) {
    this.#resolve = resolve;
  }

  addValue(n: number, line: string, bytes: number): void {
    const results = RESULTS.exec(line)?.[1]?.match(/\d+/g)?.map(Number) ?? [];
    this.#values.set(n, { bytes, blobs: blobsIn(line), results });
  }

  /** `r` is absent for a line that is no run's, or too damaged to tell. */
  addLine(r: number | undefined, line: string, bytes: number): void {
    const usage = this.#of(r);
    usage.bytes += bytes;
    usage.blobs.push(...blobsIn(line));
  }

  addEvent(record: RunEvent): void {
    if (record.t !== "start" && record.t !== "end") return;
    const { ranges } = this.#of(record.r);
    const add = (used: Ranges = []): void => {
      for (let at = 0; at + 1 < used.length; at += 2) {
        const [from, to] = [used[at] as number, used[at + 1] as number];
        ranges.set(from, Math.max(to, ranges.get(from) ?? 0));
      }
    };
    add(record.msgs);
    if (record.nested) withLists(record.data, add);
    for (const n of [record.value, record.t === "start" ? record.tools : record.response]) {
      if (n !== undefined) add([n, n + 1]);
    }
  }

  /** The numbers of the values that a run needs. */
  valuesOf(r: number): Set<number> {
    const used = new Set<number>();
    listOf([...this.#of(r).ranges].flat(), (listed) => {
      const n = this.#resolve(listed);
      if (n === undefined || used.has(n)) return;
      used.add(n);
      for (const result of this.#values.get(n)?.results ?? []) used.add(result);
    });
    return used;
  }

  /**
   * For runs given oldest first, the bytes that deleting each would free once those before it are gone, and the files
   * that it uses. What no run is known to use goes with the last.
   */
  footprints(runs: readonly number[]): Footprint[] {
    const unclaimed = new Map(this.#values);
    const footprints = runs.toReversed().map((r) => {
      const own = this.#of(r);
      const footprint = { bytes: own.bytes, blobs: [...own.blobs] };
      for (const n of this.valuesOf(r)) {
        footprint.blobs.push(...(this.#values.get(n)?.blobs ?? []));
        footprint.bytes += unclaimed.get(n)?.bytes ?? 0;
        unclaimed.delete(n);
      }
      return footprint;
    });
    const [last] = footprints;
    for (const { bytes, blobs } of last ? [...unclaimed.values(), this.#of(undefined)] : []) {
      (last as Footprint).bytes += bytes;
      last?.blobs.push(...blobs);
    }
    return footprints.reverse().map(({ bytes, blobs }) => ({ bytes, blobs: [...new Set(blobs)] }));
  }

  #of(r: number | undefined): RunUsage {
    const usage = this.#runs.get(r) ?? { bytes: 0, blobs: [], ranges: new Map<number, number>() };
    this.#runs.set(r, usage);
    return usage;
  }
}

export function blobsIn(line: string): string[] {
  return line.includes(BLOB_KEY) ? [...line.matchAll(BLOB)].map(([, sha256 = ""]) => sha256) : [];
}
