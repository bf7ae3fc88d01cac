export { RuntapeCallbackHandler, type HandlerOptions } from "./handler.ts";
export { replayMiddleware, type ReplayMiddleware } from "./replay/middleware.ts";
