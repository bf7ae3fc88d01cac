import { copyMetadataOf } from "../journal/tags.ts";
import { parseArguments, toolCallsIn } from "../payload/messages.ts";
import type { RedactorOptions } from "../privacy/redactor.ts";
import { hasEnded } from "../trace/outcome.ts";
import type { Message, Run, Span, ToolCallPart } from "../trace/types.ts";
import type { RecordedAnswer, RecordedResult } from "../wire/types.ts";
import { announceReplay } from "./announce.ts";
import { CANNOT_ANSWER, modelAnswerOf, toolResultOf } from "./answers.ts";
import type { Comparable } from "./comparable.ts";
import { GivenStandIns } from "./given-stand-ins.ts";
import { ReplayMismatchError } from "./mismatch.ts";
import { Playback } from "./playback.ts";
import { type RecordedCall, Recording } from "./recording.ts";
import type { StrayGuard } from "./stray-tools.ts";
import { ToolRoles } from "./tool-roles.ts";
import { TrialTools } from "./trial-tools.ts";
import type { AskedOfRecording, AskedTool, Replayer, ReplayMatch } from "./types.ts";
import { isPartial } from "./whole.ts";
import type { ToolKind } from "./wrapped-tools.ts";

/** A call of a tool, with its input redacted. */
export interface WantedCall {
  name: string;
  input: unknown;
}

export interface TrialPlan {
  original: Run;
  liveTools: readonly string[];
  match: ReplayMatch | undefined;
  /** Whether a call does what the recorded one did, in other words. */
  isReworded(recorded: Span, wanted: WantedCall): boolean;
}

/** What a trial has made of its recording. */
export interface TrialFindings {
  /** The recorded calls that answered the run's, in that order. */
  answered: Span[];
  /** The calls that ended the run, since the recording has no result for them. */
  unknown: WantedCall[];
  /** The recording was ended at those very calls. */
  endsAsRecorded: boolean;
  /** A tool was answered though the wording of its input had changed. */
  hasReworded: boolean;
  /** Why a call that the run was waiting for was refused outside it. */
  strayed?: Error | undefined;
}

const LONGEST_INPUT = 200;

/** One case of an evaluation. A model is asked only where its request has changed, and no tool runs unless it is listed. */
export class Trial implements Replayer, StrayGuard {
  readonly runId: string;
  readonly metadata: Replayer["metadata"];
  readonly liveTools: readonly string[];
  readonly #tools: TrialTools;
  readonly #plan: TrialPlan;
  readonly #recording: Recording;
  readonly #roles: ToolRoles;
  readonly #standIns = new GivenStandIns();
  readonly #playback: Playback;
  readonly #handoffs = new Set<string>();
  readonly #findings: TrialFindings = { answered: [], unknown: [], endsAsRecorded: false, hasReworded: false };
  #hasGoneLive = false;

  constructor(plan: TrialPlan, redaction: RedactorOptions, unwrapped: Set<string>) {
    announceReplay();
    this.runId = plan.original.id;
    this.metadata = copyMetadataOf([plan.original]);
    this.liveTools = plan.liveTools;
    this.#plan = plan;
    this.#tools = new TrialTools(unwrapped);
    this.#recording = new Recording([plan.original], plan.match, redaction.salt);
    this.#roles = new ToolRoles([plan.original], (name, request) => this.#tools.kindOf(name, request));
    this.#playback = new Playback(this.#recording, redaction, this.#standIns);
  }

  get findings(): Readonly<TrialFindings> {
    return this.#findings;
  }

  /** A copy of a recorded value for the app, with a stand-in for each marker. */
  restore<T>(recorded: T): T {
    return this.#playback.restore(recorded);
  }

  sharesSalt(): boolean {
    return this.#recording.sharesSalt();
  }

  toolWrapped(name: string, kind: ToolKind): void {
    this.#tools.wrapped(name, kind);
  }

  toolStrayed(name: string, refusal: Error): void {
    if (this.#tools.isAwaited(name)) this.#findings.strayed ??= refusal;
  }

  answerModel(_run: object, request: AskedOfRecording, turn: number): RecordedAnswer | undefined {
    if (this.#findings.strayed) throw this.#findings.strayed;
    const unwrapped = this.#tools.findUnwrapped(request.messages);
    if (unwrapped)
      throw new ReplayMismatchError(
        turn,
        `The result of ${unwrapped} came from no wrapper, so the tool may really have run. The ${unwrapped} that is wrapped in this process is not what the agent calls.`,
      );
    const playback = this.#playback;
    const input = playback.prompt(request.operation ?? "chat", request);
    const equal = this.#followsLiveReply(request) ? [] : this.#recording.matching(input);
    const call = equal.find((each) => {
      const { span } = each;
      const isSameModel = (span.requestedModel ?? null) === request.model;
      return (
        isSameModel &&
        !playback.hasAnswered(span) &&
        hasOutcome(span) &&
        !isPartial(span.output) &&
        playback.agrees(each, input)
      );
    });
    if (!call && request.observeOnly && !request.returnsResult) throw new ReplayMismatchError(turn, CANNOT_ANSWER);
    if (!call && offersMcpServer(request) && !this.liveTools.includes("mcp"))
      throw new ReplayMismatchError(
        turn,
        'A changed request offers an MCP server, whose tools the provider would really run. If none of them has a side effect, list "mcp" in liveTools.',
      );
    this.#hasGoneLive ||= !call && request.operation !== "embeddings";
    if (!call) return undefined;
    playback.answered(call, input);
    const answer = modelAnswerOf(call, request, playback, this.#recording);
    this.admitReply(request, answer.messages, turn);
    this.#findings.answered.push(call.span);
    return { ...answer, inFork: true };
  }

  admitReply(request: AskedOfRecording, messages: Message[], turn: number): void {
    const unknown = toolCallsIn(messages).filter((part) => !this.#admits(part, request, turn));
    if (unknown.length > 0)
      throw this.#end(
        unknown.map(({ name, arguments: given }) => ({ name, input: parseArguments(given) })),
        turn,
      );
  }

  answerTool(run: object, tool: AskedTool, turn: number): RecordedResult | undefined {
    this.admitTool(run, tool, turn);
    if (this.#isLive(tool.name)) return undefined;
    this.#tools.reachedWrapper(tool.name);
    const input = this.#playback.tool(tool);
    const call = this.#callFor(tool, input);
    if (!call) throw this.#end([tool], turn);
    this.#playback.answered(call, input);
    const result = toolResultOf(call, tool, this.#playback);
    this.#findings.answered.push(call.span);
    this.#findings.hasReworded ||= call.input.key !== input.key;
    return result;
  }

  admitTool(_run: object, { name, input }: AskedTool, turn: number): void {
    if (this.#isLive(name)) this.#standIns.keepFromTool(name, input, turn);
  }

  unusedCalls(): Span[] {
    return this.#plan.original.spans.filter((span) => span.kind === "llm" && !this.#playback.hasAnswered(span));
  }

  /** Where the provider keeps the history, a request can look unchanged though what it follows has changed. */
  #followsLiveReply({ previousResponseId, providerConversationId }: AskedOfRecording): boolean {
    if (!this.#hasGoneLive || !(previousResponseId ?? providerConversationId)) return false;
    return !this.#findings.answered.some(({ responseId }) => responseId && responseId === previousResponseId);
  }

  #isLive(name: string): boolean {
    return this.liveTools.includes(name) || this.#handoffs.has(name);
  }

  /** False for a call that the recording does not have. Throws if the app would run a tool that it must not. */
  #admits(part: ToolCallPart, request: AskedOfRecording, turn: number): boolean {
    const { name, arguments: given } = part;
    const input = parseArguments(given);
    if (this.#roles.isHandoff(name, request)) this.#handoffs.add(name);
    if (this.#isLive(name)) this.#standIns.keepFromTool(name, input, turn);
    if (this.#isLive(name) || this.#roles.isStructuredOutput(name, request)) return true;
    const comparable = this.#playback.tool({ name, input, passed: input });
    const call = this.#callFor({ name, input }, comparable);
    if (this.#roles.isAnswerable(name, request)) {
      const isHooked = request.toolRunner === "hooked";
      this.#tools.admitted(part, !isHooked && !!call && this.#roles.cameFromFunction(call.span));
      // A call may have been asked for and never run, as when it waited for an approval.
      return call !== undefined || (!this.#wasEnded && this.#wasAsked(name, comparable));
    }
    const isMadeUp = !!request.tools?.length && !request.tools.some((tool) => tool.name === name);
    if (isMadeUp) return call?.span.status === "error";
    const wrappers = request.toolRunner === "hooked" ? "recorder.tool" : "recorder.tool or wrapTools";
    throw new ReplayMismatchError(
      turn,
      `The model asked for ${name}, which is not wrapped and so would really run. Wrap it with ${wrappers} before the agent starts.`,
    );
  }

  /** An equal call, or else a reworded one. One that is asked for again gets the last result again. */
  #callFor({ name, input }: WantedCall, comparable: Comparable): RecordedCall | undefined {
    const playback = this.#playback;
    const fits = (call: RecordedCall): boolean => hasOutcome(call.span) && playback.agrees(call, comparable);
    const isLeft = ({ span }: RecordedCall): boolean => !playback.hasAnswered(span);
    const equal = this.#recording.matching(comparable).filter(fits);
    if (equal.length > 0) return equal.find(isLeft) ?? equal.at(-1);
    const wanted = { name: playback.recordedName(name), input: playback.redacted(input) };
    const reworded = this.#recording.calls.filter(
      (call) =>
        call.span.kind === "tool" &&
        call.span.name === wanted.name &&
        fits(call) &&
        this.#plan.isReworded(call.span, wanted),
    );
    return reworded.find(isLeft) ?? reworded.at(-1);
  }

  #wasAsked(name: string, { key }: Comparable): boolean {
    const { comparer } = this.#recording;
    return this.#roles.asked(name).some((part) => comparer.tool(part.name, part.arguments).key === key);
  }

  /** The recording is itself a case that was ended early, and then accepted. */
  get #wasEnded(): boolean {
    return this.#plan.original.error?.name === "ReplayMismatchError";
  }

  #end(calls: WantedCall[], turn: number): Error {
    const playback = this.#playback;
    const unknown = calls.map(({ name, input }) => ({ name, input: playback.redacted(input) }));
    if (this.#findings.unknown.length === 0) {
      const isRecorded = ({ name, input }: WantedCall): boolean => {
        const comparable = playback.tool({ name, input, passed: input });
        return this.#wasAsked(name, comparable) || this.#recording.matching(comparable).length > 0;
      };
      this.#findings.unknown = unknown;
      this.#findings.endsAsRecorded = this.#wasEnded && calls.every(isRecorded);
    }
    const list = unknown.map(({ name, input }) => `${name}(${JSON.stringify(input).slice(0, LONGEST_INPUT)})`);
    return new ReplayMismatchError(
      turn,
      `The recording has no result for ${list.join(" or ")}, so the case ends here.`,
    );
  }
}

/** The provider calls such a server itself, before there is a reply to hold back. */
function offersMcpServer({ tools = [], settings }: AskedOfRecording): boolean {
  const servers = settings?.["mcpServers"];
  if (Array.isArray(servers) && servers.length > 0) return true;
  return tools.some(({ name, description }) => (name === "mcp" || name === "mcp_toolset") && !description);
}

/** Whether a recorded call came to an end that can be given again. */
function hasOutcome(span: Span): boolean {
  return span.status === "blocked" ? span.error?.name === "LimitExceededError" : hasEnded(span);
}
