import { createHash } from "node:crypto";
import type { FullAnswer, ProviderRequest } from "./types.ts";

export function embeddingsReply({ embeddings, model, usage }: FullAnswer, { body }: ProviderRequest): object {
  const inputs: unknown[] = Array.isArray(body.input) && typeof body.input[0] !== "number" ? body.input : [body.input];
  const data = (embeddings ?? inputs.map(vectorOf)).map((vector, index) => ({
    object: "embedding",
    index,
    embedding:
      body.encoding_format === "base64" ? Buffer.from(Float32Array.from(vector).buffer).toString("base64") : vector,
  }));
  const counts = usage ? { prompt_tokens: usage.inputTokens, total_tokens: usage.inputTokens } : undefined;
  return { object: "list", model, data, usage: counts };
}

function vectorOf(input: unknown): number[] {
  const digest = createHash("sha256").update(String(input)).digest();
  return Array.from(digest.subarray(0, 8), (byte) => byte / 128 - 1);
}
