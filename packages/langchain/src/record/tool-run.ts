import { BaseMessage, ToolMessage } from "@langchain/core/messages";
import { isObject, parseArguments, parseResponse } from "@runtape/core/adapter";
import { toolResponseOf } from "../convert/content.ts";
import { toPayload } from "../convert/payload.ts";
import { answersTools } from "../replay/intercept-tools.ts";
import type { Place } from "./place.ts";
import { StepRun } from "./step-run.ts";

export function startTool(place: Place, name: string, input: string, toolCallId: string | undefined): StepRun {
  const call = place.tap.startTool({
    name,
    input: parseArguments(input),
    toolCallId,
    parent: place.scope,
    replayable: answersTools(),
  });
  return new StepRun(place, call, toToolOutput);
}

export function startRetriever(place: Place, name: string, query: string): StepRun {
  return new StepRun(place, place.tap.startStep({ name, input: query, parent: place.scope }), (documents) => documents);
}

/** What the tool's function returned, which LangChain has turned into a message if a model asked for the call. */
function toToolOutput(output: unknown): unknown {
  if (ToolMessage.isInstance(output) && output.status !== "error") {
    const content = parseResponse(toolResponseOf(output.content));
    return output.artifact === undefined ? content : { content, artifact: output.artifact as unknown };
  }
  return BaseMessage.isInstance(output) || (isObject(output) && output.lg_name) ? toPayload(output) : output;
}
