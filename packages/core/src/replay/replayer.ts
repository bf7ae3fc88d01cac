import { resolveStoreDir } from "../journal/store-dir.ts";
import { copyMetadataOf } from "../journal/tags.ts";
import { toolCallsIn } from "../payload/messages.ts";
import type { RedactorOptions } from "../privacy/redactor.ts";
import { readRecording } from "../store/read-run.ts";
import { host } from "../support/platform.ts";
import { shared } from "../support/shared.ts";
import type { Run, Span } from "../trace/types.ts";
import type { RecordedAnswer, RecordedResult } from "../wire/types.ts";
import { announceReplay } from "./announce.ts";
import { modelAnswerOf, RecordedStop, toolResultOf } from "./answers.ts";
import type { Comparable } from "./comparable.ts";
import { GivenStandIns } from "./given-stand-ins.ts";
import { ReplayMismatchError } from "./mismatch.ts";
import { Playback } from "./playback.ts";
import { type RecordedCall, Recording } from "./recording.ts";
import { ToolRoles } from "./tool-roles.ts";
import type { AskedOfRecording, AskedTool, Replayer, ReplayOptions } from "./types.ts";
import { kindOfTool } from "./wrapped-tools.ts";

export function createReplayer(
  { replay, dir }: { replay?: ReplayOptions | false | undefined; dir?: string | false | undefined },
  redaction: RedactorOptions,
): Replayer | undefined {
  const named = host?.env["RUNTAPE_REPLAY"];
  const options = replay ?? (named ? { run: namedRun(dir || undefined, named) } : undefined);
  return options ? new Replay(options, redaction) : undefined;
}

/** Read once in a process: for a later recorder, `last` could be a run that began meanwhile. */
function namedRun(dir: string | undefined, name: string): Run {
  return shared(`replay ${resolveStoreDir(dir)} ${name}`, () => readRecording(dir, name));
}

/** A replay or a fork. Each run has its own pass through the recording. */
class Replay implements Replayer {
  readonly metadata: Replayer["metadata"];
  readonly #tools: ReplayOptions["tools"];
  readonly #redaction: RedactorOptions;
  readonly #liveFromTurn: number;
  readonly #recording: Recording;
  readonly #roles: ToolRoles;
  readonly #standIns = new GivenStandIns();
  readonly #playbacks = new WeakMap<object, Playback>();
  readonly #everAnswered = new Set<Span>();
  readonly #begun = new Set<Run>();
  /** Of several recorded runs: the furthest turn that any pass has reached, where the next pass begins. */
  #furthestTurn = 0;

  constructor({ run, tools, liveFromTurn = Infinity, match }: ReplayOptions, redaction: RedactorOptions) {
    announceReplay();
    this.#tools = tools;
    this.#redaction = redaction;
    this.#liveFromTurn = liveFromTurn;
    this.#recording = new Recording([run].flat(), match, redaction.salt);
    this.metadata = copyMetadataOf(this.#recording.runs);
    this.#roles = new ToolRoles(this.#recording.runs, (name) => kindOfTool(name));
  }

  get runId(): string {
    const { runs } = this.#recording;
    return (runs.find((run) => !this.#begun.has(run)) ?? (runs[0] as Run)).id;
  }

  sharesSalt(): boolean {
    return this.#recording.sharesSalt();
  }

  answerModel(run: object, request: AskedOfRecording, turn: number): RecordedAnswer | undefined {
    const playback = this.#playbackOf(run);
    const input = playback.prompt(request.operation ?? "chat", request);
    const call = this.#next(playback, input);
    const reached = call?.turn ?? Math.max(turn, this.#turnOf(playback) + (request.operation === "embeddings" ? 0 : 1));
    if (reached >= this.#liveFromTurn) {
      this.#reach(playback, reached);
      return undefined;
    }
    if (!call) throw this.#miss(playback, input, reached, "model call", ({ kind }) => kind === "llm");
    this.#take(playback, call, input);
    const answer = modelAnswerOf(call, request, playback, this.#recording);
    for (const { name, arguments: given } of toolCallsIn(answer.messages)) {
      if (this.#roles.runsUnseen(name, request)) this.#standIns.keepFromTool(name, given, reached);
    }
    return { ...answer, inFork: this.#liveFromTurn !== Infinity };
  }

  answerTool(run: object, tool: AskedTool, turn: number): RecordedResult | undefined {
    const playback = this.#playbackOf(run);
    const input = playback.tool(tool);
    const call = this.#isLive(tool.name) ? undefined : this.#callOfTool(playback, tool.name, input, turn);
    if (!call) {
      this.#standIns.keepFromTool(tool.name, tool.input, turn);
      return undefined;
    }
    this.#take(playback, call, input);
    return toolResultOf(call, tool, playback);
  }

  admitTool(_run: object, { name, input }: AskedTool, turn: number): void {
    // A wrapper further in has the last word.
    if (this.#isLive(name) || kindOfTool(name) !== "wrapped") this.#standIns.keepFromTool(name, input, turn);
  }

  /** Leaves out those inside a replayed tool, and those after the fork. */
  unusedCalls(): Span[] {
    return this.#unused().map(({ span }) => span);
  }

  #unused(): RecordedCall[] {
    const skipped = new Set<string | null>();
    for (const span of this.#recording.runs.flatMap(({ spans }) => spans)) {
      if (skipped.has(span.parentId) || this.#everAnswered.has(span)) skipped.add(span.id);
    }
    return this.#recording.calls.filter(
      ({ span, turn }) =>
        span.kind === "llm" && span.status !== "blocked" && turn < this.#liveFromTurn && !skipped.has(span.id),
    );
  }

  #isLive(name: string): boolean {
    return typeof this.#tools === "object" ? this.#tools.includes(name) : this.#tools === "live";
  }

  /** After a fork, what has been done is not done again, however often it is asked for. Any other call is live. */
  #callOfTool(playback: Playback, name: string, input: Comparable, turn: number): RecordedCall | undefined {
    const call = this.#next(playback, input);
    const reached = Math.max(turn, this.#turnOf(playback));
    if (call && call.turn < this.#liveFromTurn) return call;
    if (!call && reached < this.#liveFromTurn)
      throw this.#miss(
        playback,
        input,
        reached,
        `call of ${name}`,
        (span) => span.kind === "tool" && span.name === name,
      );
    const done = this.#recording
      .matching(input)
      .filter((each) => each.span.status === "ok" && playback.agrees(each, input));
    return done.find(({ span }) => !playback.hasAnswered(span)) ?? done.at(-1);
  }

  /** Of equal calls, the first that is left. A pass keeps to one recorded run, and a new pass takes a new run. */
  #next(playback: Playback, input: Comparable): RecordedCall | undefined {
    const left = this.#recording.matching(input).filter(({ span }) => !playback.hasAnswered(span));
    if (left.length < 2) return left[0];
    const isOwn = ({ run }: RecordedCall): boolean =>
      playback.latest ? run === playback.latest.run : !this.#begun.has(run);
    const agrees = (call: RecordedCall): boolean => playback.agrees(call, input);
    return left.find((call) => isOwn(call) && agrees(call)) ?? left.find(agrees) ?? left.find(isOwn) ?? left[0];
  }

  #take(playback: Playback, call: RecordedCall, input: Comparable): void {
    playback.answered(call, input);
    this.#reach(playback, call.turn);
    this.#everAnswered.add(call.span);
    this.#begun.add(call.run);
  }

  #turnOf(playback: Playback): number {
    return playback.turn || this.#furthestTurn;
  }

  #reach(playback: Playback, turn: number): void {
    playback.reached(turn);
    if (this.#recording.runs.length > 1) this.#furthestTurn = Math.max(this.#furthestTurn, turn);
  }

  #miss(playback: Playback, input: Comparable, turn: number, what: string, isAlike: (span: Span) => boolean): Error {
    // A limit may have ended the recorded run before its next call was even refused.
    const run = playback.latest?.run ?? (this.#recording.runs[0] as Run);
    const isOver = playback.turn >= run.totals.turns && !this.#unused().some((call) => call.run === run);
    if (run.stop && isOver) return new RecordedStop(run.stop);
    const isLeft = (span: Span): boolean => isAlike(span) && !playback.hasAnswered(span);
    return new ReplayMismatchError(turn, this.#recording.explainMiss(input, isLeft, what));
  }

  #playbackOf(run: object): Playback {
    const known = this.#playbacks.get(run);
    if (known) return known;
    const playback = new Playback(this.#recording, this.#redaction, this.#standIns);
    this.#playbacks.set(run, playback);
    return playback;
  }
}
