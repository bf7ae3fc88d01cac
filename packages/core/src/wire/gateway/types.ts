import type { ProviderMetadata } from "../provider-data.ts";

// The gateway's format is that of the AI SDK's own model interface, in its specifications v2, v3 and v4.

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
}

/** What a model is called with, which is the body of a request to the gateway. */
export interface SdkCall {
  prompt?: SdkMessage[];
  /** The texts to embed. */
  values?: string[];
  tools?: SdkTool[];
  toolChoice?: string | { type: string; toolName?: string };
  [setting: string]: unknown;
}

/** How an answer ended: a plain result, or a stream's `finish` part. */
export interface SdkFinish {
  usage?: object | undefined;
  finishReason?: string | { unified: string; raw?: string | undefined };
  providerMetadata?: ProviderMetadata | undefined;
}

export interface SdkStreamPart extends SdkPart, Omit<SdkFinish, "providerMetadata"> {
  modelId?: string;
  rawValue?: unknown;
  error?: unknown;
  warnings?: unknown[];
}
