import type { Usage } from "./types.ts";

/** A usage with no count known, such as that of a step whose model calls were not traced. */
export const UNKNOWN_USAGE: Readonly<Usage> = {
  inputTokens: null,
  cacheReadTokens: null,
  cacheWriteTokens: null,
  outputTokens: null,
  reasoningTokens: null,
};
