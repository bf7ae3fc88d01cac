import type { RecordedAnswer } from "@runtape/core/adapter";
import type { Body } from "../sdk.ts";
import { textMessages } from "./chat.ts";
import { settingsOf } from "./settings.ts";
import type { Api } from "./types.ts";

export const embeddings: Api = {
  operation: "embeddings",
  prompt: (body) => ({ messages: textMessages(body.input), settings: settingsOf(body) }),
  result: (response) => ({
    embeddings: (response.data as { embedding: number[] | string }[] | undefined)?.map(({ embedding }) =>
      typeof embedding === "string" ? fromBase64(embedding) : embedding,
    ),
    usage: response.usage,
    model: response.model as string | undefined,
  }),
  replay: replayEmbeddings,
};

function replayEmbeddings({ embeddings: vectors = [], model, usage }: RecordedAnswer, body: Body): object {
  // With no format given, the client asks for base64 and decodes it.
  const encode = body.encoding_format === "float" ? (vector: number[]) => vector : toBase64;
  return {
    object: "list",
    model,
    data: vectors.map((vector, index) => ({ object: "embedding", index, embedding: encode(vector) })),
    usage: usage ? { prompt_tokens: usage.inputTokens, total_tokens: usage.inputTokens } : undefined,
  };
}

function fromBase64(text: string): Float32Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Float32Array(bytes.buffer, 0, bytes.length >> 2);
}

function toBase64(vector: number[]): string {
  return btoa(
    Array.from(new Uint8Array(Float32Array.from(vector).buffer), (byte) => String.fromCharCode(byte)).join(""),
  );
}
