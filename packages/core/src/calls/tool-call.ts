import type { ToolCall, ToolRequest } from "../adapter/types.ts";
import type { EndRecord } from "../journal/records.ts";
import { refusalOf } from "../limits/trip.ts";
import { sameAs } from "../payload/same.ts";
import type { Engine } from "../recorder/engine.ts";
import { LiveRun } from "../runs/live-run.ts";
import { homeOf, placeOf, resume } from "../runs/locate.ts";
import { bestPending } from "../runs/pending-tools.ts";
import { type Home, Place } from "../runs/place.ts";
import type { Json } from "../trace/types.ts";
import { LiveSpan, type Spend } from "./live-span.ts";
import { block, type Ending, startLine } from "./span-line.ts";

export interface OwnToolRequest extends ToolRequest {
  /** It comes from `recorder.tool`, and not from a framework. */
  wrapper?: boolean | undefined;
  /** The call was made elsewhere, at this time, so it cannot be refused. */
  startedAt?: number | undefined;
}

export class LiveTool extends LiveSpan implements ToolCall {
  request!: OwnToolRequest;
  /** A copy from before the tool could change it. */
  input: Json = null;
  replay: ToolCall["replay"];
  /** Both a wrapper and a framework have seen it. */
  merged = false;
  promised = false;
  /** It is a run by itself, which shares its outcome. */
  isRun = false;

  get turn(): number {
    return this.start.turn;
  }

  protected override setOutput(end: EndRecord, output: unknown): void {
    const { toolCallId } = this.request;
    if (this.replay) end.replayed = true;
    if (this.promised) end.promised = true;
    if (toolCallId === undefined || end.status) super.setOutput(end, output);
    else this.home.run.journal.setToolResult(end, toolCallId, output);
  }

  protected override finish(ending: Ending, output: unknown): void {
    if (this.isRun && !this.ended && "error" in ending) this.home.run.failure = { error: ending.error };
    super.finish(ending, output);
  }
}

/** A second view of a tool call that has a span. The first view ends it. */
export class MergedTool extends Place implements ToolCall {
  readonly replay: ToolCall["replay"];
  readonly #host: LiveTool;

  constructor(host: LiveTool, request: OwnToolRequest) {
    super(host.engine, host.home, undefined, host.tags);
    this.#host = host;
    host.merged ||= request.wrapper !== host.request.wrapper;
    if (request.replayable) host.replay ??= host.home.run.replayer?.answerTool(host.home.run, host.request, host.turn);
    this.replay = request.replayable ? host.replay : undefined;
  }

  set spend(spend: Spend | undefined) {
    this.#host.spend = spend;
  }

  set promised(promised: boolean) {
    this.#host.promised = promised;
  }

  set onCutOff(reject: (error: Error) => void) {
    this.#host.onCutOff = reject;
  }

  awaitReader(): void {
    this.#host.awaitReader();
  }

  end(): void {
    this.ended = true;
  }

  fail(): void {
    this.end();
  }

  abort(): void {
    this.end();
  }

  interrupt(): void {
    this.#host.home.run.interrupted = true;
    this.end();
  }
}

export function startTool(engine: Engine, request: OwnToolRequest): LiveTool | MergedTool {
  const place = placeOf(engine, request.parent);
  const awaitsIt = (run: LiveRun): boolean => !!run.expectedIfAny && !!bestPending(run.expected.tools, request);
  const known = homeOf(place, (run) => request.parent !== undefined || awaitsIt(run));
  const awaited = known ? undefined : place.engine.continuations.ofTool(request);
  const home = known ?? (awaited && resume(awaited.home));
  const host = home && hostOf(home, request);
  if (host) return new MergedTool(host, request);
  const tool = startToolAt(place, home ?? new LiveRun(place.engine, "inferred", request.name).root, request);
  tool.isRun = !home;
  return tool;
}

function hostOf(home: Home, request: OwnToolRequest): LiveTool | undefined {
  const isSameCall = (tool: LiveTool, isAround: boolean): boolean => {
    const other = tool.request;
    if (tool.ended || (tool.merged && request.wrapper)) return false;
    if (request.toolCallId !== undefined && request.toolCallId === other.toolCallId) return isAround || !tool.merged;
    if (tool.merged || !request.wrapper === !other.wrapper) return false;
    const [sameName, sameInput] = [request.name === other.name, sameAs(tool.input, request.input)];
    return isAround ? sameName || sameInput : sameName && sameInput && !!request.wrapper;
  };
  if (home.tool && isSameCall(home.tool, true)) return home.tool;
  if (!request.wrapper && !request.replayable) return undefined;
  for (const span of home.run.open) if (span instanceof LiveTool && isSameCall(span, false)) return span;
  return undefined;
}

export function startToolAt(place: Place, home: Home, given: OwnToolRequest): LiveTool {
  const { run, meter } = home;
  const { journal, engine } = run;
  const at = given.startedAt ?? engine.now();
  const asked = run.expectedIfAny && bestPending(run.expected.tools, given);
  if (asked) asked.claimed = true;
  // A framework may know a tool only by its class.
  const name = asked && given.toolCallId !== undefined ? asked.part.name : given.name;
  const request = { ...given, name, toolCallId: given.toolCallId ?? asked?.part.id };
  const turn = asked?.turn ?? home.tool?.turn;
  const start = startLine(home, "tool", at, turn ?? run.tally.turns + 1);
  start.name = journal.label(request.name);
  start.toolCallId = journal.text(request.toolCallId);
  const input = journal.setData(start, request.input);
  const need = { turn: turn === undefined, tool: { name: request.name, input } };
  let replay: ToolCall["replay"];
  try {
    const refusal = given.startedAt === undefined && refusalOf(home, need, at);
    if (refusal) throw refusal;
    if (request.replayable) replay = run.replayer?.answerTool(run, request, start.turn);
    else run.replayer?.admitLiveTool(run, request, start.turn);
  } catch (error) {
    block(home, start, at, error as Error);
  }
  if (need.turn) run.tally.turns++;
  meter.count(need);
  const inside: Home = { run, meter, parent: start.s, tool: undefined };
  const tool = (inside.tool = new LiveTool(place, inside, start, at));
  tool.request = request;
  tool.input = input;
  tool.replay = replay;
  return tool;
}
