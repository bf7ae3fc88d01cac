import { saltIdOf } from "../journal/salt.ts";
import { sameAs, sameMessage } from "../payload/same.ts";
import { fieldsOf, groupBy } from "../support/values.ts";
import type { ModelInput, Run, Span, ToolDefinition } from "../trace/types.ts";
import { type Comparable, Comparer, type Piece } from "./comparable.ts";
import { firstDifference } from "./first-difference.ts";
import { GeneratedNames } from "./generated-names.ts";
import type { ReplayMatch } from "./types.ts";

export interface RecordedCall {
  run: Run;
  span: Span;
  /** Counted through all the runs of the recording. */
  turn: number;
  input: Comparable;
}

/** The calls of one run or of several, by their input. */
export class Recording {
  /** Oldest first. */
  readonly runs: readonly Run[];
  readonly calls: RecordedCall[] = [];
  readonly names: GeneratedNames;
  /** Inputs can be compared with the recorded ones only if this has made them. */
  readonly comparer: Comparer;
  readonly #byKey: Map<string, RecordedCall[]>;
  /** The first piece with each id that holds addresses. */
  readonly #withAddresses = new Map<number, Piece>();
  readonly #addresses = new Set<string>();
  readonly #salt: () => string;
  #sharesSalt: boolean | undefined;

  /** `salt` is that of the recorder which replays it. */
  constructor(runs: readonly Run[], match: ReplayMatch | undefined, salt: () => string) {
    this.#salt = salt;
    this.runs = runs.toSorted((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt));
    this.names = new GeneratedNames(toolNamesIn(runs));
    this.comparer = new Comparer(this.names, match);
    let earlierTurns = 0;
    for (const run of this.runs) {
      this.#add(run, earlierTurns);
      earlierTurns += run.totals.turns;
    }
    this.#byKey = groupBy(this.calls, ({ input }) => input.key);
    for (const piece of this.calls.flatMap(({ input }) => (input.addresses.length > 0 ? input.pieces : []))) {
      if (piece.addresses.length === 0 || this.#withAddresses.get(piece.id) === piece) continue;
      if (!this.#withAddresses.has(piece.id)) this.#withAddresses.set(piece.id, piece);
      for (const address of piece.addresses) this.#addresses.add(address);
    }
  }

  /** Whether it is known that an address has the same hash in it as in the replay. */
  sharesSalt(): boolean {
    return (this.#sharesSalt ??= this.runs.every(({ saltId }) => !!saltId && saltId === saltIdOf(this.#salt())));
  }

  /** In the order that they were made. */
  matching(input: Comparable): RecordedCall[] {
    return this.#byKey.get(input.key) ?? [];
  }

  /** The recorded addresses that stand where those of `piece` do. */
  addressesLike(piece: Piece): string[] {
    return this.#withAddresses.get(piece.id)?.addresses ?? [];
  }

  hasAddress(marker: string): boolean {
    return this.#addresses.has(marker);
  }

  /** Why none of the calls that are left has this input. */
  explainMiss(input: Comparable, isLeft: (span: Span) => boolean, what: string): string {
    if (this.matching(input).length > 0) return `This ${what} was made more often than in the recording.`;
    const left = this.calls.filter(({ span }) => isLeft(span));
    const likeness = left.map((call) => sharedPieces(call.input.pieces, input.pieces));
    const nearest = left[likeness.indexOf(likeness.reduce((most, each) => Math.max(most, each), 0))];
    if (!nearest) return `The recording has no further ${what}.`;
    const difference = firstDifference(nearest.input.shape(), input.shape()) ?? "";
    return `No recorded ${what} has this input; the nearest is that of turn ${nearest.turn}. ${difference}`;
  }

  #add(run: Run, earlierTurns: number): void {
    if (run.content) {
      const reason = run.content === "preview" ? "only previews of its content" : "calls without their content";
      throw new TypeError(
        `runtape: run ${run.id.slice(0, 8)} holds ${reason}, so it cannot be replayed. Record it with content: "full".`,
      );
    }
    let prompt: ModelInput | undefined;
    for (const span of run.spans) {
      if (span.kind === "step") continue;
      if (span.kind === "llm") prompt = promptOf(run, span, prompt);
      const input =
        span.kind === "llm" && prompt
          ? this.comparer.prompt(span.operation ?? "chat", prompt)
          : this.comparer.tool(span.name, span.input);
      this.calls.push({ run, span, turn: earlierTurns + span.turn, input });
    }
  }
}

function* toolNamesIn(runs: readonly Run[]): Generator<string> {
  for (const span of runs.flatMap(({ spans }) => spans)) {
    const { tools } = fieldsOf(span.kind === "llm" && span.input);
    if (Array.isArray(tools)) for (const { name } of tools as ToolDefinition[]) yield name;
  }
}

/** How many pieces are the same, less those that the two do not both have. */
function sharedPieces(ours: Piece[], theirs: Piece[]): number {
  const same = ours.filter(({ id }, at) => id === theirs[at]?.id).length;
  return Math.max(0, same - Math.abs(ours.length - theirs.length));
}

/** A file repeats each message in every later prompt. Taking the `previous` one's saves serialising it again. */
function promptOf(run: Run, span: Span, previous: ModelInput | undefined): ModelInput {
  const { messages, tools = [], settings = {} } = (span.input ?? {}) as Partial<ModelInput>;
  if (!Array.isArray(messages)) {
    throw new TypeError(
      `runtape: the call of turn ${span.turn} in run ${run.id.slice(0, 8)} has no messages, so it cannot be replayed.`,
    );
  }
  return {
    messages: messages.map((message, at) => {
      const earlier = previous?.messages[at];
      return earlier && (earlier === message || sameMessage(earlier, message)) ? earlier : message;
    }),
    tools: previous && sameAs(previous.tools, tools) ? previous.tools : tools,
    settings,
  };
}
