import type { Recorder } from "@runtape/core";
import { fieldsOf, idsInSdkEvent, tapOf, type Scope, type Tap, type ToolCall } from "@runtape/core/adapter";
import { Flight } from "../flight.ts";
import { SdkRequest } from "../request.ts";
import type { CallParams, ModelName } from "../sdk-types.ts";
import type { StartEvent } from "./events.ts";

/** One `generateText`, `embed` or the like. It adds no span, and keeps its calls and tools in one run. */
export class Operation {
  readonly tap: Tap;
  readonly start: StartEvent;
  readonly streams: boolean;
  /** By tool call id. */
  readonly tools: Map<string, ToolCall> = new Map();
  /** The calls that only a later event can end. */
  readonly watched: Map<string, { flight: Flight; values: string[] | undefined }> = new Map();
  parent: Scope | undefined;
  lastEventAt: number = Date.now();

  #lastFlight: Flight | undefined;
  #release: ((error?: unknown) => void) | undefined;

  constructor(start: StartEvent, recorder: Recorder | undefined) {
    this.tap = tapOf(recorder);
    this.start = start;
    this.streams = start.operationId.startsWith("ai.stream");
  }

  /** Throws if the call is refused. */
  begin(model: ModelName, params: CallParams): Flight {
    const request = new SdkRequest(this.tap, "ai-sdk telemetry", model, params);
    request.parent = this.parent;
    request.runName = this.start.functionId;
    request.ids = idsInSdkEvent(this.start);
    request.deferred = this.streams;
    const { recordInputs, recordOutputs } = this.start;
    if (recordInputs === false || recordOutputs === false)
      request.omits = { input: recordInputs === false, output: recordOutputs === false };
    const flight = new Flight(this.tap, this.tap.startModelCall(request));
    flight.carry(request);
    this.#lastFlight = flight;
    if (mayOutlastAnswer(this.start)) this.#join(flight.call.parent);
    else flight.call.whenInRun((scope) => this.#join(scope));
    return flight;
  }

  #join(scope: Scope): void {
    this.parent ??= scope;
    this.#release ??= this.parent.hold();
  }

  /** A stream whose last call failed still ends in the ordinary way, so that failure is the default. */
  end(error: unknown = this.#lastFlight?.error): void {
    for (const { flight } of this.watched.values()) flight.fail(error);
    this.#release?.(error);
  }

  abort(): void {
    this.#lastFlight?.abort();
    for (const tool of this.tools.values()) tool.abort();
    for (const { flight } of this.watched.values()) flight.abort();
    this.#release?.();
  }
}

/** Whether more can follow an answer that asks for no tool: another call, or the failure of its parsing. */
function mayOutlastAnswer({ operationId, output, tools }: StartEvent): boolean {
  if (output !== undefined || (operationId !== "ai.generateText" && operationId !== "ai.streamText")) return true;
  // Here the tools are the app's own, by name.
  return tools !== undefined && Object.values(tools).some((tool) => fieldsOf(tool)["type"] === "provider");
}

/** Longer than any run waits. */
const MAX_IDLE_MS = 15 * 60_000;

/** The operations under way. A stream that its reader has left sends no last event, so idle ones are let go. */
export class Operations {
  // In the order of their latest events.
  readonly #open = new Map<string, Operation>();

  add(operation: Operation): void {
    for (const [callId, { lastEventAt, streams, tools }] of this.#open) {
      if (operation.lastEventAt - lastEventAt < MAX_IDLE_MS) break;
      const mayBeLeft = streams && tools.size === 0;
      if (mayBeLeft) this.take(callId)?.end();
      else this.get(callId);
    }
    this.#open.set(operation.start.callId, operation);
  }

  get(callId: string): Operation | undefined {
    const operation = this.take(callId);
    if (!operation) return undefined;
    operation.lastEventAt = Date.now();
    this.#open.set(callId, operation);
    return operation;
  }

  take(callId: string): Operation | undefined {
    const operation = this.#open.get(callId);
    this.#open.delete(callId);
    return operation;
  }
}
