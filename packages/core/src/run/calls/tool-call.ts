import type { EndRecord } from "../../journal/records.ts";
import { sameAs } from "../../payload/same.ts";
import { snapshot } from "../../payload/snapshot.ts";
import { refuseStray } from "../../replay/stray-tools.ts";
import { isRecord } from "../../support/values.ts";
import type { Json } from "../../trace/types.ts";
import type { RecordedResult } from "../../wire/types.ts";
import { evaluationOf } from "../evaluations.ts";
import type { LiveRun } from "../live-run.ts";
import { locateTool, scopeAround } from "../locate.ts";
import type { Spend, ToolRequest } from "../requests.ts";
import type { Runtime } from "../runtime.ts";
import { rootOf, type RunScope } from "../scope.ts";
import { startRun } from "../start-run.ts";
import type { AwaitedTool } from "../threads/threads.ts";
import { checkBudgets, checkLimits } from "./admission.ts";
import { fromRecording } from "./from-recording.ts";
import { LiveSpan, type SpanPlan } from "./live-span.ts";
import { type Ending, startLine, writeBlocked } from "./span-line.ts";
import type { Work } from "./work.ts";

/** A tool call as it is recorded. */
interface Described {
  name: string;
  toolCallId: string | undefined;
  /** A copy from before the tool could change it. */
  input: Json;
  /** What the app gave the tool, where `input` is what the model asked for. */
  passed: unknown;
  isFromWrapper: boolean;
  /** Set where the hook that began it only watches: the refusal that it could not pass on, if any. */
  watched: { refusal?: unknown } | undefined;
}

class LiveTool extends LiveSpan {
  readonly #described: Described;
  readonly #isRun: boolean;
  #replay: RecordedResult | undefined;
  #isPromised = false;
  /** Both a wrapper and a framework have seen it. */
  #isMerged = false;

  /** `isRun`: it is a run by itself, which shares its outcome. */
  constructor(plan: SpanPlan, described: Described, replay: RecordedResult | undefined, isRun: boolean) {
    super(plan);
    this.#described = described;
    this.#replay = replay;
    this.#isRun = isRun;
  }

  get replay(): RecordedResult | undefined {
    return this.#replay;
  }

  promised(): void {
    this.#isPromised = true;
  }

  /** Whether a request is this call, seen by a second hook. `isInside`: it is made in this call's context. */
  isSameCall(request: ToolRequest, isInside: boolean): boolean {
    const { name, toolCallId, input, isFromWrapper } = this.#described;
    const isWrapper = request.args !== undefined;
    if (this.isOver || (this.#isMerged && isWrapper)) return false;
    if (request.toolCallId !== undefined && request.toolCallId === toolCallId) return isInside || !this.#isMerged;
    if (this.#isMerged || isWrapper === isFromWrapper) return false;
    const sameName = request.name === name;
    const sameInput = sameAs(input, request.input) || sameAs(input, request.args?.[0]);
    return isInside ? sameName || sameInput : sameName && sameInput && isWrapper;
  }

  /** Gives the second hook a view of the call. The first one ends it, unless that only watches. */
  merge(runtime: Runtime, request: ToolRequest): Work {
    this.#isMerged ||= (request.args !== undefined) !== this.#described.isFromWrapper;
    if (this.#described.watched && !request.cannotRefuse) return this.#handOver(runtime, request);
    if (request.replayable) this.#replay ??= replayOf(this.scope.run, this.#described, this.turn, true);
    if (request.isPaid && !this.#replay) this.#unlessRefused(() => checkBudgets(runtime, this.scope));
    let isOver = false;
    return {
      scope: this.scope,
      replay: request.replayable ? this.#replay : undefined,
      get isOver() {
        return isOver;
      },
      finish: () => void (isOver = true),
      abandon: () => void (isOver = true),
      awaitReader: () => this.awaitReader(),
      onCutOff: (reject) => this.onCutOff(reject),
      spent: (spend: Spend | undefined) => this.spent(spend),
      promised: () => this.promised(),
    };
  }

  /** A wrapper can refuse the call or answer it, and sees its own result where a watcher sees only text. */
  #handOver(runtime: Runtime, { replayable, isPaid }: ToolRequest): Work {
    this.#unlessRefused(() => {
      if (this.#described.watched?.refusal) throw this.#described.watched.refusal;
      this.#replay = replayOf(this.scope.run, this.#described, this.turn, replayable === true);
      if (isPaid && !this.#replay) checkBudgets(runtime, this.scope);
    });
    return this;
  }

  /** If `admit` throws, the span that a hook has begun ends as blocked. */
  #unlessRefused(admit: () => void): void {
    const { run } = this.scope;
    try {
      admit();
    } catch (refusal) {
      this.finish({ status: "blocked", error: refusal }, undefined);
      run.workRefused(run.host.now());
      throw refusal;
    }
  }

  override finish(ending: Ending, output: unknown): void {
    if (this.#isRun && !this.isOver && "error" in ending) this.scope.run.workFinished({ error: ending.error });
    super.finish(ending, output);
  }

  protected override addOutput(end: EndRecord, output: unknown): void {
    const { toolCallId } = this.#described;
    if (this.#replay) end.replayed = true;
    if (this.#isPromised) end.promised = true;
    if (toolCallId === undefined || end.status) super.addOutput(end, output);
    else this.scope.run.journal.setToolResult(end, toolCallId, output);
  }
}

/** Throws if the call is refused. */
export function startTool(runtime: Runtime, request: ToolRequest): Work {
  const around = scopeAround(runtime, request.parent);
  if (around.tool instanceof LiveTool && around.tool.isSameCall(request, true))
    return around.tool.merge(runtime, request);
  const wanted = { name: request.name, args: request.args ?? [request.input], toolCallId: request.toolCallId };
  const { scope, awaited } = locateTool(runtime, around, wanted, request.parent !== undefined);
  const mayBeOpen = (request.args || request.replayable) && (!awaited || awaited.tool.hasSpan);
  const open = mayBeOpen
    ? scope?.run.findSpan((span) => span instanceof LiveTool && span.isSameCall(request, false))
    : undefined;
  if (open instanceof LiveTool) return open.merge(runtime, request);
  const where = scope ?? around.at(rootOf(startRun(runtime, "inferred", request.name)));
  return startToolAt(runtime, where, request, { awaited, isRun: !scope });
}

interface ToolOptions {
  awaited: AwaitedTool | undefined;
  isRun?: boolean;
  /** The call was made elsewhere, at this time, so it cannot be refused. */
  reportedAt?: number | undefined;
}

export function startToolAt(runtime: Runtime, scope: RunScope, request: ToolRequest, options: ToolOptions): Work {
  const { awaited, isRun = false, reportedAt } = options;
  const { run, meter } = scope;
  const { journal } = run;
  const startedAt = reportedAt ?? runtime.now();
  const turn = awaited?.thread.turn ?? scope.tool?.turn;
  // A framework may know a tool only by its class.
  const name = awaited && request.toolCallId !== undefined ? awaited.tool.name : request.name;
  const toolCallId = request.toolCallId ?? awaited?.tool.id;
  if (awaited) runtime.threads.toolStarted(awaited);

  const start = startLine(journal, scope.parent, "tool", startedAt, turn ?? run.tally.turns + 1);
  start.name = journal.label(name);
  start.toolCallId = journal.text(toolCallId);
  const given = inputOf(request, awaited);
  const input = scope.tags?.omits?.input
    ? snapshot(given)
    : (journal.attempt(() => journal.setData(start, given)) ?? null);
  const watched: Described["watched"] = request.cannotRefuse ? {} : undefined;
  const isFromWrapper = request.args !== undefined;
  const described = { name, toolCallId, input, passed: request.input, isFromWrapper, watched };
  const need = { turn: turn === undefined, tool: { name, input } };

  let replay: RecordedResult | undefined;
  try {
    if (reportedAt === undefined) checkLimits(runtime, scope, need, startedAt);
    replay = replayOf(run, described, start.turn, request.replayable === true);
    if (request.isPaid && !replay) checkBudgets(runtime, scope);
  } catch (refusal) {
    if (!watched) {
      writeBlocked(journal, start, startedAt, refusal);
      run.workRefused(startedAt);
      throw refusal;
    }
    watched.refusal = refusal;
  }
  if (need.turn) countAsTurn(runtime, run, name);
  meter.count(need);
  return new LiveTool({ runtime, around: scope, start, startedAt }, described, replay, isRun);
}

/** The model's arguments, where it asked for the call. What a framework passes after them is its own state. */
function inputOf({ input, args }: ToolRequest, awaited: AwaitedTool | undefined): unknown {
  if (!args || !awaited) return input;
  if (awaited.tool.isPassedIn(args)) return awaited.tool.arguments;
  return isRecord(args[0]) ? args[0] : input;
}

function replayOf(run: LiveRun, tool: Described, turn: number, isReplayable: boolean): RecordedResult | undefined {
  if (isReplayable && !run.replayer)
    refuseStray(tool.name, turn, (run.kind === "explicit" || run.kind === "framework") && !evaluationOf(run.host));
  if (isReplayable) return fromRecording(run, turn, (replayer) => replayer.answerTool(run, tool, turn));
  fromRecording(run, turn, (replayer) => replayer.admitTool(run, tool, turn));
  return undefined;
}

const MAX_EARLY_TOOLS = 100;

function countAsTurn({ earlyTools }: Runtime, run: LiveRun, name: string): void {
  const early = earlyTools.get(run) ?? [];
  if (run.kind !== "inferred" && run.tally.turns === early.length && early.length < MAX_EARLY_TOOLS)
    earlyTools.set(run, [...early, name]);
  run.tally.turns++;
}
