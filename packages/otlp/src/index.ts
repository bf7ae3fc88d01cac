export { toOtlpJson } from "./delivery/document.ts";
export { OtlpUnavailableError } from "./delivery/errors.ts";
export { type SendOptions, type SendResult, sendRuns } from "./delivery/send-runs.ts";
export type { DocumentOptions, OtlpOptions } from "./delivery/settings.ts";
export { otlpBacklogSink, otlpSink, type OtlpSinkOptions } from "./delivery/sink.ts";
export { fromOtlp, isOtlp, readOtlp } from "./import/from-otlp.ts";
export { toOtel } from "./mapping/to-otel.ts";
export type { Attributes, AttributeValue, MappingOptions, OtelSpan } from "./mapping/types.ts";
