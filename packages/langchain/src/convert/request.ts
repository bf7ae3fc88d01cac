import type { Serialized } from "@langchain/core/load/serializable";
import type { Message, ToolDefinition } from "@runtape/core";
import { idsIn, type ModelRequest } from "@runtape/core/adapter";

/** A tool in the format of any provider, which is how LangChain reports it. */
interface RawTool {
  type?: string;
  name?: string;
  description?: string;
  parameters?: unknown;
  input_schema?: unknown;
  function?: RawTool;
  functionDeclarations?: RawTool[];
}

type RawToolChoice = string | { type?: string; name?: string; function?: { name?: string } };

export interface InvocationParams {
  [name: string]: unknown;
  model?: string;
  tools?: RawTool[];
  tool_choice?: RawToolChoice;
  text?: { format?: unknown };
  output_config?: { format?: unknown };
}

/** The `extraParams` of a model's start callback. */
export interface ModelExtras {
  options?: { signal?: AbortSignal; tool_choice?: RawToolChoice; responseSchema?: unknown };
  invocation_params?: InvocationParams;
}

interface ModelFields {
  configuration?: { baseURL?: string };
  client_options?: { baseURL?: string };
  anthropic_api_url?: string;
  base_url?: string;
}

export function toRequest(
  llm: Serialized,
  extras: ModelExtras,
  metadata: Record<string, unknown>,
  messages: Message[],
): ModelRequest {
  const params = extras.invocation_params ?? {};
  const fields: ModelFields = llm.type === "constructor" ? llm.kwargs : {};
  return {
    source: "langchain",
    messages,
    // A text model has no `ls_provider`, but its id is like `langchain.llms.openai.OpenAI`.
    provider: (metadata.ls_provider as string | undefined) ?? llm.id[2],
    baseUrl:
      fields.configuration?.baseURL ?? fields.client_options?.baseURL ?? fields.anthropic_api_url ?? fields.base_url,
    model: (metadata.ls_model_name as string | undefined) ?? params.model ?? null,
    tools: params.tools && toToolDefinitions(params.tools),
    previousResponseId: params["previous_response_id"] as string | undefined,
    ids: idsIn(metadata),
    params,
    settings: settingsOf(params, extras.options ?? {}, metadata),
  };
}

function toToolDefinitions(tools: RawTool[]): ToolDefinition[] {
  const definitions: ToolDefinition[] = [];
  for (const tool of tools) {
    if (tool.functionDeclarations) definitions.push(...toToolDefinitions(tool.functionDeclarations));
    else definitions.push(toToolDefinition(tool));
  }
  return definitions;
}

function toToolDefinition(tool: RawTool): ToolDefinition {
  const { name, type, description, parameters, input_schema } = tool.function ?? tool;
  // A provider's own tool has only a type, or in Google's format only a key.
  return { name: name ?? type ?? Object.keys(tool)[0] ?? "", description, parameters: parameters ?? input_schema };
}

function settingsOf(
  params: InvocationParams,
  options: NonNullable<ModelExtras["options"]>,
  metadata: Record<string, unknown>,
): Record<string, unknown> {
  const settings: Record<string, unknown> = {};
  const set = (name: string, value: unknown): void => {
    if (value != null) settings[name] = value;
  };
  set("temperature", params.temperature ?? metadata.ls_temperature);
  set(
    "maxOutputTokens",
    params.max_tokens ?? params.max_completion_tokens ?? params.max_output_tokens ?? metadata.ls_max_tokens,
  );
  set("topP", params.top_p);
  set("topK", params.top_k);
  set("frequencyPenalty", params.frequency_penalty);
  set("presencePenalty", params.presence_penalty);
  set("stopSequences", params.stop ?? params.stop_sequences ?? metadata.ls_stop);
  set("seed", params.seed);
  set("reasoningEffort", params.reasoning_effort);
  set("serviceTier", params.service_tier);
  set("toolChoice", toToolChoice(params.tool_choice ?? options.tool_choice));
  set(
    "responseFormat",
    params.response_format ?? params.text?.format ?? params.output_config?.format ?? options.responseSchema,
  );
  return settings;
}

function toToolChoice(choice: RawToolChoice | undefined): unknown {
  if (choice == null) return undefined;
  const word = typeof choice === "string" ? choice : (choice.function?.name ?? choice.name ?? choice.type);
  if (word === "any") return "required";
  return word === "auto" || word === "none" || word === "required" ? word : { name: word };
}
