import type { ModelInput, Run, Span } from "../trace/types.ts";
import type { Comparable, Comparer } from "./comparable.ts";
import { firstDifference } from "./mismatch.ts";

export interface RecordedCall {
  span: Span;
  input: Comparable;
}

/** A run's calls, by their input. */
export class Recording {
  readonly calls: RecordedCall[] = [];
  readonly #byKey = new Map<string, RecordedCall[]>();

  constructor(run: Run, comparer: Comparer) {
    if (run.content) {
      const reason = run.content === "preview" ? "only previews of its content" : "calls without their content";
      throw new TypeError(
        `runtape: run ${run.id.slice(0, 8)} holds ${reason}, so it cannot be replayed. Record it with content: "full".`,
      );
    }
    for (const span of run.spans) {
      if (span.kind === "step") continue;
      const input =
        span.kind === "tool"
          ? comparer.tool(span.name, span.input)
          : comparer.prompt(span.operation ?? "chat", promptOf(run, span));
      const call = { span, input };
      this.calls.push(call);
      const same = this.#byKey.get(input.key);
      if (same) same.push(call);
      else this.#byKey.set(input.key, [call]);
    }
  }

  /** In the order that they were made. */
  matching(input: Comparable): RecordedCall[] {
    return this.#byKey.get(input.key) ?? [];
  }

  /** Why none of the calls that are left has this input. */
  explainMiss(input: Comparable, isAlike: (span: Span) => boolean, answered: Set<Span>, what: string): string {
    if (this.matching(input).length > 0) return `This ${what} was made more often than in the recording.`;
    const left = this.calls.filter(({ span }) => isAlike(span) && !answered.has(span));
    const likeness = left.map((call) => sharedPieces(call.input.key, input.key));
    const nearest = left[likeness.indexOf(likeness.reduce((most, each) => Math.max(most, each), 0))];
    if (!nearest) return `The recording has no further ${what}.`;
    const difference = firstDifference(nearest.input.shape(), input.shape()) ?? "";
    return `No recorded ${what} has this input; the nearest is that of turn ${nearest.span.turn}. ${difference}`;
  }
}

/** How many pieces are the same, less those that the two do not both have. */
function sharedPieces(a: string, b: string): number {
  const [ours, theirs] = [a.split(","), b.split(",")];
  const same = ours.filter((piece, at) => piece === theirs[at]).length;
  return Math.max(0, same - Math.abs(ours.length - theirs.length));
}

function promptOf(run: Run, span: Span): ModelInput {
  const { messages, tools = [], settings = {} } = (span.input ?? {}) as Partial<ModelInput>;
  if (Array.isArray(messages)) return { messages, tools, settings };
  throw new TypeError(
    `runtape: the call of turn ${span.turn} in run ${run.id.slice(0, 8)} has no messages, so it cannot be replayed.`,
  );
}
