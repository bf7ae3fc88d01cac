export { traceMiddleware, type TraceMiddleware } from "./middleware.ts";
export type { AdapterOptions } from "./options.ts";
export { telemetry, type RuntapeTelemetry } from "./telemetry/telemetry.ts";
export { wrapModel } from "./wrap-model.ts";
export { wrapTools } from "./wrap-tools.ts";
