import { leastOf, type Used } from "../../limits/meter.ts";
import type { ToolCallPart, ToolResponsePart } from "../../trace/types.ts";
import type { LiveRun } from "../live-run.ts";
import type { Position } from "../scope.ts";
import { AskedTool, idOf } from "./asked-tool.ts";
import { type AnsweredReply, type Evidence, userTextOf } from "./evidence.ts";

/** A loose end of a run: a reply whose tool calls await their results, or a pause that awaits an answer. */
export class Thread {
  #position: Position;
  #turn: number;
  #askedAt: number;
  #tools: AskedTool[] = [];
  #expectsResults = false;
  /** Of the prompt that the reply answered, or of the last one that tried to go on from it. */
  #lastUserText: number | undefined;
  #userMessagesAfterResults = 0;
  /** Shared by threads that no prompt can tell apart: the least that any of their runs has used. */
  #twins: { used: Used } | undefined;

  constructor(position: Position, turn: number, askedAt: number) {
    this.#position = withoutWork(position);
    this.#turn = turn;
    this.#askedAt = askedAt;
  }

  get position(): Position {
    return this.#position;
  }

  get run(): LiveRun {
    return this.#position.run;
  }

  get turn(): number {
    return this.#turn;
  }

  get askedAt(): number {
    return this.#askedAt;
  }

  get tools(): readonly AskedTool[] {
    return this.#tools;
  }

  /** The model was free to answer, and no framework has run the tools and chosen to end there. */
  get expectsResults(): boolean {
    return this.#expectsResults;
  }

  get hasTwin(): boolean {
    return this.#twins !== undefined;
  }

  /** What a run that resumes it has surely used. */
  get used(): Used {
    return this.#twins?.used ?? this.run.used();
  }

  /** Some frameworks start a tool while the reply still streams. */
  toolAsked(part: ToolCallPart): void {
    this.#tools.push(new AskedTool(part));
  }

  replyEnded(parts: readonly ToolCallPart[], evidence: Evidence, expectsResults: boolean, now: number): void {
    const started = this.#tools.filter((tool) => tool.hasSpan);
    this.#tools = parts.map((part) => new AskedTool(part));
    for (const { id, name } of started) {
      const open = this.#tools.filter((tool) => !tool.hasSpan);
      (open.find((tool) => tool.id === id) ?? open.find((tool) => tool.name === name))?.spanStarted();
    }
    this.#askedAt = now;
    this.#expectsResults = expectsResults;
    this.promptSent(evidence, evidence.replies[0]);
  }

  toolStarted(tool: AskedTool): void {
    tool.spanStarted();
    if (this.run.isOwned) this.#expectsResults = false;
  }

  promptSent({ prompt: { messages } }: Evidence, reply: AnsweredReply | undefined): void {
    this.#lastUserText = userTextOf(messages.at(-1));
    this.#userMessagesAfterResults = reply?.userMessages.length ?? 0;
  }

  /** Another run goes on from it. Its turn was the earlier run's. */
  movedTo(position: Position): void {
    this.#position = withoutWork(position);
    this.#turn = this.run.tally.turns;
    this.#askedAt = Math.max(this.#askedAt, this.run.startedAt);
  }

  /** The same reply for another run, which has run none of its tools. */
  copyAt(position: Position): Thread {
    const copy = new Thread(position, position.run.tally.turns, position.run.startedAt);
    copy.#tools = this.#tools.map((tool) => new AskedTool(tool.part));
    return copy;
  }

  twinFound(other: Thread): void {
    const used = leastOf(this.used, other.used);
    const twins = Object.assign(other.#twins ?? this.#twins ?? {}, { used });
    this.#twins = twins;
    other.#twins = twins;
  }

  /** Whether the reply in a prompt is this one. Where the provider keeps the reply, the results' ids must do. */
  isReply({ calls, results }: AnsweredReply): boolean {
    return results.some((result) => {
      const id = idOf(result);
      if (calls.length === 0) return this.#tools.some((tool) => tool.id === id);
      return calls.some((call) => idOf(call) === id && this.#tools.some((tool) => tool.isCall(call)));
    });
  }

  /** The results of the tool calls that have no span yet. */
  takeUnseen({ results }: AnsweredReply): [AskedTool, ToolResponsePart][] {
    const open = [...this.#tools];
    return results.flatMap((result): [AskedTool, ToolResponsePart][] => {
      const at = open.findIndex((tool) => tool.id === idOf(result) || tool.id === "");
      const [tool] = at < 0 ? [] : open.splice(at, 1);
      if (!tool || tool.hasSpan) return [];
      tool.spanStarted();
      return [[tool, result]];
    });
  }

  addsUserMessage({ userMessages }: AnsweredReply): boolean {
    return userMessages.length > this.#userMessagesAfterResults;
  }

  /** Text from the user follows the results, other than the reminder that ended the last prompt too. */
  hasNewText({ userMessages }: AnsweredReply): boolean {
    return userMessages.some((message) => (userTextOf(message) ?? this.#lastUserText) !== this.#lastUserText);
  }

  /** The same text is a question too if the history has kept the first one: reminders are left out of it. */
  hasNewQuestion({ prompt }: Evidence, reply: AnsweredReply): boolean {
    const before = userTextOf(prompt.messages[reply.at - 1]);
    const isRepeated = before !== undefined && reply.userMessages.some((message) => userTextOf(message) === before);
    return isRepeated || this.hasNewText(reply);
  }
}

/** A thread outlives the work in which its reply came. */
function withoutWork({ run, meter, parent, tool }: Position): Position {
  return { run, meter, parent, tool, work: undefined };
}
