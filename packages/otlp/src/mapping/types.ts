/** The value of an OpenTelemetry attribute. */
export type AttributeValue = string | number | boolean | string[];
/** OpenTelemetry attributes, by their keys. */
export type Attributes = Record<string, AttributeValue>;

/** A finished OpenTelemetry span, as plain data. */
export interface OtelSpan<Value = AttributeValue> {
  traceId: string;
  spanId: string;
  parentSpanId: string | null;
  name: string;
  kind: "CLIENT" | "INTERNAL";
  /** ISO 8601, UTC. */
  startedAt: string;
  durationMs: number;
  attributes: Record<string, Value>;
  /** They happen when the span ends. */
  events: { name: string; attributes: Attributes }[];
  status: { code: "OK" | "ERROR" | "UNSET"; message?: string };
}

/** What spans carry when they are turned into OpenTelemetry's. */
export interface MappingOptions {
  /** `full` adds prompts, replies, and the input and output of tools and steps. Defaults to `none`. */
  content?: "full" | "none" | undefined;
}
