import { noteIdReader } from "@runtape/core/adapter";
import { answerCall } from "../answer-call.ts";
import { setUpModelHook, type AdapterOptions } from "../options.ts";
import type { CallResult, SdkMessage } from "../sdk-types.ts";
import type { EndEvent, ModelCallEvent, StartEvent, TelemetryEvent, ToolEvent } from "./events.ts";
import { Operation, Operations } from "./operation.ts";
import { endEmbedCall, endObjectCall, startEmbedCall, startObjectCall } from "./watched-calls.ts";

type Listener = (event: unknown) => void | Promise<void>;
type Executor = <Result>(options: { callId: string; execute: () => PromiseLike<Result> }) => PromiseLike<Result>;

/** Fits `registerTelemetry` and `telemetry.integrations` of ai 7. */
export interface RuntapeTelemetry {
  onStart: Listener;
  executeLanguageModelCall: Executor;
  executeTool: Executor;
  onToolExecutionEnd: Listener;
  onObjectStepStart: Listener;
  onObjectStepEnd: Listener;
  onEmbedStart: Listener;
  onEmbedEnd: Listener;
  onEnd: Listener;
  onError: Listener;
  onAbort: Listener;
}

/**
 * Records every model call and tool call of ai 7, with no change to models or tools.
 *
 * @example
 * registerTelemetry(telemetry({ recorder }));
 */
export function telemetry(options: AdapterOptions = {}): RuntapeTelemetry {
  setUpModelHook("telemetry", options);
  const operations = new Operations();

  function listen<Event extends TelemetryEvent>(
    handle: (operation: Operation, event: Event) => ReturnType<Listener>,
  ): Listener {
    return (event) => {
      const operation = operations.get((event as Event).callId);
      try {
        return operation && handle(operation, event as Event);
      } catch (error) {
        return operation?.tap.report(error);
      }
    };
  }

  function wrap<Event extends ModelCallEvent | ToolEvent>(
    run: (operation: Operation, event: Event) => PromiseLike<unknown>,
  ): Executor {
    return (event) => {
      const operation = operations.get(event.callId);
      return operation ? (run(operation, event as unknown as Event) as PromiseLike<never>) : event.execute();
    };
  }

  const close = (operation: Operation): Operation => operations.take(operation.start.callId) ?? operation;

  // No `onStepStart`: for each listener to it, the SDK copies all earlier steps at every step.
  const integration: RuntapeTelemetry = {
    onStart: (event) => operations.add(new Operation(event as StartEvent, options.recorder)),
    executeLanguageModelCall: wrap((operation, event: ModelCallEvent) => {
      // Only now is it sure that the SDK is one that calls this hook.
      noteIdReader(integration);
      return executeModelCall(operation, event, () => close(operation).abort());
    }),
    executeTool: wrap(executeTool),
    onToolExecutionEnd: listen(endTool),
    onObjectStepStart: listen(startObjectCall),
    onObjectStepEnd: listen(endObjectCall),
    onEmbedStart: listen(startEmbedCall),
    onEmbedEnd: listen(endEmbedCall),
    onEnd: listen((operation, event: EndEvent) => {
      pauseForApprovals(operation, event);
      close(operation).end(event.error);
    }),
    onError: listen((operation, { error }: EndEvent) => close(operation).end(error)),
    onAbort: listen((operation) => close(operation).abort()),
  };
  return integration;
}

async function executeModelCall(
  operation: Operation,
  event: ModelCallEvent,
  onAbandoned: () => void,
): Promise<CallResult> {
  const { toolChoice, output } = operation.start;
  const responseFormat = typeof output === "object" ? await output?.responseFormat : undefined;
  const prompt = [...toSystemMessages(event.instructions), ...(event.messages ?? [])];
  const method = operation.streams ? "doStream" : "doGenerate";
  const flight = operation.begin(event, { ...event, prompt, toolChoice, responseFormat });
  flight.onAbandoned = onAbandoned;
  return answerCall(flight, method, { provider: event.provider, specificationVersion: "v4" }, event.execute);
}

function toSystemMessages(instructions: ModelCallEvent["instructions"] = []): SdkMessage[] {
  return typeof instructions === "string" ? [{ role: "system", content: instructions }] : [instructions].flat();
}

function executeTool(
  { tap, parent, tools }: Operation,
  { toolCall, recordInputs, execute }: ToolEvent,
): PromiseLike<unknown> {
  const { toolCallId, toolName: name } = toolCall;
  // Hidden inputs must not all look like repeats of one another.
  const input = recordInputs === false ? `[not recorded: ${toolCallId}]` : toolCall.input;
  const call = tap.startTool({ name, input, toolCallId, parent });
  tools.set(toolCallId, call);
  return call.within(execute);
}

function endTool({ tools }: Operation, { toolCall, toolOutput }: ToolEvent): void {
  const call = tools.get(toolCall.toolCallId);
  tools.delete(toolCall.toolCallId);
  if (toolOutput.type === "tool-error") call?.fail(toolOutput.error ?? new Error("The tool failed."));
  else call?.end(toolOutput.output);
}

function pauseForApprovals({ tap, parent }: Operation, { finalStep }: EndEvent): void {
  const content = finalStep?.content ?? [];
  for (const { type, approvalId, toolCall } of content) {
    if (type !== "tool-approval-request") continue;
    if (content.some((part) => part.type === "tool-approval-response" && part.approvalId === approvalId)) continue;
    tap.startStep({ name: `approve ${toolCall?.toolName}`, input: toolCall?.input, parent }).interrupt();
  }
}
