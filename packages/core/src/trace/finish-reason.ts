const SPELLINGS: Record<string, string[]> = {
  stop: ["end_turn", "stop_sequence", "completed", "complete", "eos"],
  length: ["max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded"],
  tool_call: ["tool_calls", "tool_use", "function_call"],
  content_filter: ["safety", "refusal", "prohibited_content", "recitation", "blocklist", "guardrail_intervened"],
  error: ["failed"],
};

const REASONS = new Map(
  Object.entries(SPELLINGS).flatMap(([reason, spellings]) => [reason, ...spellings].map((each) => [each, reason])),
);

/** The OpenTelemetry word for a provider's finish reason. Some providers say `stop` when they ask for tools. */
export function normaliseFinishReason(raw: string, askedForTools: boolean): string {
  const reason = REASONS.get(raw) ?? REASONS.get(raw.toLowerCase().replaceAll("-", "_")) ?? raw;
  return reason === "stop" && askedForTools ? "tool_call" : reason;
}
