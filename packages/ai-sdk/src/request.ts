import type { ModelRequest, Scope, Tap } from "@runtape/core/adapter";
import { toMessages } from "./messages.ts";
import type { CallParams, ModelName, SdkModel } from "./sdk-types.ts";

type Content = Pick<ModelRequest, "messages" | "tools" | "settings">;

const SETTINGS = [
  "maxOutputTokens",
  "temperature",
  "topP",
  "topK",
  "presencePenalty",
  "frequencyPenalty",
  "stopSequences",
  "seed",
  "reasoning",
  "dimensions",
  "providerOptions",
];

/** Describes a call to the core. Its content is converted only when asked for, which under another hook is never. */
export class SdkRequest implements ModelRequest {
  /** Each kind of hook has a name of its own, by which the core tells stacked hooks from repeated calls. */
  readonly source: string;
  readonly provider: string;
  readonly model: string;
  readonly operation: string;
  baseUrl: string | undefined;
  parent: Scope | undefined;
  runName: string | undefined;
  deferred: boolean | undefined;

  readonly #tap: Tap;
  readonly #params: CallParams;
  #content: Content | undefined;

  constructor(tap: Tap, source: string, { provider, modelId }: ModelName, params: CallParams) {
    this.source = source;
    this.provider = provider;
    this.model = modelId;
    this.operation = params.values ? "embeddings" : "chat";
    this.#tap = tap;
    this.#params = params;
  }

  get messages(): Content["messages"] {
    return this.#read().messages;
  }

  get tools(): Content["tools"] {
    return this.#read().tools;
  }

  get settings(): Content["settings"] {
    return this.#read().settings;
  }

  #read(): Content {
    try {
      return (this.#content ??= toContent(this.#params));
    } catch (error) {
      // The call goes on without its content, and limits still apply to it.
      this.#tap.report(error);
      return (this.#content = { messages: [] });
    }
  }
}

function toContent(params: CallParams): Content {
  const { values, prompt = [], tools } = params;
  return {
    messages: toMessages(values?.map((content) => ({ role: "user", content })) ?? prompt),
    tools: tools?.map(({ name, description, inputSchema }) => ({ name, description, parameters: inputSchema })),
    settings: toSettings(params),
  };
}

function toSettings(params: CallParams): Record<string, unknown> {
  const settings: Record<string, unknown> = {};
  for (const name of SETTINGS) {
    if (params[name] !== undefined) settings[name] = params[name];
  }
  // The SDK fills in the defaults of these two, and other clients leave them out.
  const { toolChoice = "auto", responseFormat } = params;
  const choice = typeof toolChoice === "string" ? { type: toolChoice } : toolChoice;
  if (choice.type !== "auto") settings.toolChoice = choice.type === "tool" ? { name: choice.toolName } : choice.type;
  if ((responseFormat as { type: string } | undefined)?.type === "json") settings.responseFormat = responseFormat;
  return settings;
}

export function baseUrlOf({ config, modelId }: SdkModel): string | undefined {
  try {
    const url: unknown = typeof config?.url === "function" ? config.url({ path: "", modelId }) : config?.baseURL;
    return typeof url === "string" ? url : undefined;
  } catch {
    // A provider that lacks a setting says so itself, when it sends the request.
    return undefined;
  }
}
