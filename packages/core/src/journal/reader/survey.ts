import { requireDisk } from "../../support/platform.ts";
import { giveWay } from "../../support/timers.ts";
import type { RunSummary } from "../../trace/types.ts";
import { RunAssembler, runNumberOf, unglued, valueNumberOf } from "./assembler.ts";
import { linesOf } from "./bytes.ts";
import type { Part } from "./parts.ts";
import { type Footprint, Usage } from "./usage.ts";

/** What a prune needs of a run. */
export interface Entry extends Footprint {
  summary: RunSummary;
  saltId: string | undefined;
  /** The name of its segment, and its number there. */
  part: string;
  r: number;
}

/** Works out the entries of one part from its lines. */
export class PartSurvey {
  readonly usage: Usage;
  readonly #part: Part;
  readonly #assembler: RunAssembler;

  constructor(part: Part) {
    this.#part = part;
    this.#assembler = new RunAssembler({ segment: part.name, withContent: false, onDamage: () => {} });
    this.usage = new Usage((n) => this.#assembler.resolve(n));
  }

  push(bytes: Uint8Array): void {
    const { Buffer } = requireDisk().buffer;
    for (const line of [...linesOf(bytes)].flatMap(unglued)) {
      const [n, size] = [valueNumberOf(line), Buffer.byteLength(line) + 1];
      if (n === undefined) this.usage.addLine(runNumberOf(line), line, size);
      else this.usage.addValue(n, line, size);
      this.#assembler.pushLine(line, (_, record) => this.usage.addEvent(record));
    }
  }

  entries(): Entry[] {
    const { runs } = this.#assembler;
    const footprints = this.usage.footprints([...runs.keys()]);
    return [...runs].map(([r, run], at) => {
      if (this.#part.abandoned) run.abandon();
      return {
        summary: run.summary(),
        saltId: run.saltId,
        part: this.#part.name,
        r,
        ...(footprints[at] as Footprint),
      };
    });
  }
}

/** Surveys a whole part, and lets the app have a turn between chunks. */
export async function surveyOf(part: Part): Promise<PartSurvey> {
  const survey = new PartSurvey(part);
  for (const bytes of part.chunks()) {
    survey.push(bytes);
    await giveWay();
  }
  return survey;
}
