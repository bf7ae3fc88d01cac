// The AI SDK's shapes, as far as we read them. They cover its specifications v2 (ai 5), v3 (ai 6) and v4 (ai 7).

export type ProviderMetadata = Record<string, Record<string, unknown> | undefined>;

/** A part of a prompt, of an answer or of a stream. */
export interface SdkPart {
  type: string;
  id?: string;
  text?: string;
  delta?: string;
  data?: unknown;
  image?: unknown;
  url?: string;
  fileId?: unknown;
  mediaType?: string;
  filename?: string;
  toolCallId?: string;
  toolName?: string;
  input?: unknown;
  output?: { type: string; value?: unknown; reason?: string };
  providerExecuted?: boolean;
  providerOptions?: ProviderMetadata;
  providerMetadata?: ProviderMetadata;
}

export interface SdkMessage {
  role: string;
  content: string | SdkPart[];
}

export interface SdkTool {
  name: string;
  description?: string;
  inputSchema?: unknown;
  args?: unknown;
}

export interface CallParams {
  prompt?: SdkMessage[];
  /** The texts to embed. */
  values?: string[];
  tools?: SdkTool[];
  toolChoice?: string | { type: string; toolName?: string };
  abortSignal?: AbortSignal;
  includeRawChunks?: boolean;
  [setting: string]: unknown;
}

/** How an answer ended: a plain result, or a stream's `finish` part. */
export interface Finish {
  usage?: object | undefined;
  finishReason?: string | { unified: string; raw?: string | undefined };
  providerMetadata?: ProviderMetadata | undefined;
}

export interface StreamPart extends SdkPart, Omit<Finish, "providerMetadata"> {
  modelId?: string;
  rawValue?: unknown;
  error?: unknown;
  warnings?: unknown[];
}

export interface CallResult extends Finish {
  content?: SdkPart[];
  embeddings?: number[][];
  stream?: ReadableStream<StreamPart>;
  request?: { url?: string };
  response?: { id?: string | undefined; modelId?: string | undefined; body?: unknown };
  warnings?: unknown[];
}

export type Method = "doGenerate" | "doStream" | "doEmbed";

export interface ModelName {
  readonly provider: string;
  readonly modelId: string;
}

export interface SdkModel extends ModelName, Record<Method, (params: CallParams) => PromiseLike<CallResult>> {
  readonly specificationVersion: string;
  /** Not part of the specification, but the providers' own packages keep their address here. */
  readonly config?: { baseURL?: unknown; url?: unknown };
}
