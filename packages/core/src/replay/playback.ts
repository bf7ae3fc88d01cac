import { describeBlob } from "../journal/blobs.ts";
import { Values } from "../journal/reader/values.ts";
import { SharedValues } from "../journal/shared-values.ts";
import { snapshot } from "../payload/snapshot.ts";
import type { RedactorOptions } from "../privacy/redactor.ts";
import type { Message, ModelInput, Span, ToolDefinition } from "../trace/types.ts";
import type { Prompt } from "../wire/types.ts";
import type { Comparable } from "./comparable.ts";
import type { GivenStandIns } from "./given-stand-ins.ts";
import { Originals } from "./originals.ts";
import type { RecordedCall, Recording } from "./recording.ts";
import { Restorer } from "./restorer.ts";
import type { AskedTool } from "./types.ts";

/** One run's pass through a recording: what it has been answered, and how the recording's terms map to its own. */
export class Playback {
  readonly #recording: Recording;
  readonly #standIns: GivenStandIns;
  readonly #originals: Originals;
  readonly #restorer: Restorer;
  readonly #shared: SharedValues;
  readonly #stored = new Values(() => {});
  readonly #answered = new Set<Span>();
  /** By the recorded marker or name: this run's own. */
  readonly #ownAddresses = new Map<string, string>();
  readonly #ownNames = new Map<string, string>();
  readonly #pairedAddresses = new Set<string>();
  #latest: RecordedCall | undefined;
  #turn = 0;

  constructor(recording: Recording, redaction: RedactorOptions, standIns: GivenStandIns) {
    this.#recording = recording;
    this.#standIns = standIns;
    this.#originals = new Originals(redaction, (value) => standIns.has(value));
    this.#restorer = new Restorer(this.#originals, standIns, (marker) => this.#ownAddresses.get(marker) ?? marker);
    const { redactor } = this.#originals;
    this.#shared = new SharedValues(
      { redactor, content: "full", storeBlob: (part) => describeBlob(part, redactor)[0] },
      (record) => this.#stored.addRecord(record),
    );
  }

  /** The recorded call that was answered last. */
  get latest(): RecordedCall | undefined {
    return this.#latest;
  }

  /** How far into the recording it has come. The turns inside a replayed tool are skipped, so a run's own count lags. */
  get turn(): number {
    return this.#turn;
  }

  reached(turn: number): void {
    this.#turn = Math.max(this.#turn, turn);
  }

  hasAnswered(span: Span): boolean {
    return this.#answered.has(span);
  }

  /** `own` is answered with `call`, so the addresses and generated names of the two correspond. */
  answered(call: RecordedCall, own: Comparable): void {
    this.#answered.add(call.span);
    this.#latest = call;
    if (call.input.key !== own.key) return;
    call.input.addresses.forEach((marker, at) => this.#pair(marker, own.addresses[at] ?? marker));
    const { toolNames } = call.input;
    const isRenamed = toolNames.some((name) => !own.toolNames.includes(name));
    toolNames.forEach((name, at) => this.#ownNames.set(name, (isRenamed && own.toolNames[at]) || name));
  }

  /** The request as it is compared. */
  prompt(operation: string, { messages, tools, settings }: Prompt): Comparable {
    const ranges = this.#shared.rangesOf(messages);
    const toolsIndex = tools?.length ? this.#shared.numberOfTools(tools) : -1;
    const input = this.#recording.comparer.prompt(operation, {
      messages: this.#stored.messages(ranges),
      tools: (this.#stored.get(toolsIndex) ?? []) as ToolDefinition[],
      settings: this.redacted(settings ?? {}) as ModelInput["settings"],
    });
    // Even in a prompt that has changed, a message that has not shows which addresses are which.
    for (const piece of input.addresses.length > 0 ? input.pieces : []) {
      this.#recording.addressesLike(piece).forEach((marker, at) => {
        const own = piece.addresses[at] as string;
        if (!this.#ownAddresses.has(marker) && this.#isStranger(own)) this.#pair(marker, own);
      });
    }
    return input;
  }

  /** A tool call as it is compared: in whichever of its two forms the recording has. */
  tool({ name, input, passed }: Omit<AskedTool, "toolCallId">): Comparable {
    const comparable = (form: unknown): Comparable =>
      this.#recording.comparer.tool(this.recordedName(name), this.redacted(form));
    const asked = comparable(input);
    const other = this.#recording.matching(asked).length > 0 || passed === input ? asked : comparable(passed);
    return this.#recording.matching(other).length > 0 ? other : asked;
  }

  recordedName(own: string): string {
    return [...this.#ownNames].find(([, name]) => name === own)?.[0] ?? own;
  }

  redacted(value: unknown): unknown {
    return this.#originals.redactor.value(snapshot(value), "full");
  }

  /** False where the two inputs are known to hold different addresses. */
  agrees({ input: recorded }: RecordedCall, own: Comparable): boolean {
    const mayBeSame = (marker: string, ours = ""): boolean => {
      const isUnknown = !this.#ownAddresses.has(marker) && !this.#standIns.hasOneFor(marker);
      return ours === marker || ours === this.#ownAddresses.get(marker) || (isUnknown && this.#isStranger(ours));
    };
    if (recorded.key === own.key) return recorded.addresses.every((marker, at) => mayBeSame(marker, own.addresses[at]));
    return (
      recorded.addresses.every((marker) => own.addresses.some((ours) => mayBeSame(marker, ours))) &&
      own.addresses.every((ours) => recorded.addresses.some((marker) => mayBeSame(marker, ours)))
    );
  }

  /** A model's reply as this run would have got it. `tools` are those that its request offers. */
  restoreReply(messages: Message[], tools: ToolDefinition[] = []): Message[] {
    return messages.map((message) => ({
      ...message,
      parts: message.parts.map((part) => {
        if (part.type !== "tool_call") return this.restore(part);
        const name = this.#ownNames.get(part.name) ?? part.name;
        const schema = tools.find((tool) => tool.name === name)?.parameters;
        return {
          ...structuredClone({ ...part, arguments: null }),
          name,
          arguments: this.#restorer.restore(part.arguments, { schema }),
        };
      }),
    }));
  }

  /** A tool's result, in which any message that answers the recorded call answers this run's. */
  restoreResult(output: unknown, recordedId: string | null | undefined, ownId: string | undefined): unknown {
    if (recordedId && ownId) this.#restorer.renameCall(recordedId, ownId);
    return this.restore(output);
  }

  /** A copy in which each marker is its original, where this run's inputs leave no doubt of that, or else a stand-in. */
  restore<T>(recorded: T): T {
    return this.#restorer.restore(recorded) as T;
  }

  /** Whether an address of this run may yet turn out to be one of the recording's, under another hash. */
  #isStranger(own: string): boolean {
    if (this.#recording.sharesSalt()) return false;
    return !this.#recording.hasAddress(own) && !this.#standIns.hasOneFor(own) && !this.#pairedAddresses.has(own);
  }

  #pair(recorded: string, own: string): void {
    this.#ownAddresses.set(recorded, own);
    this.#pairedAddresses.add(own);
  }
}
