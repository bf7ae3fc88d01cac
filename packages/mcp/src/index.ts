export { type McpOptions, type McpServerHandle, serveMcp } from "./server.ts";
