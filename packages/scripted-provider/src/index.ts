export { defaultScript } from "./default-script.ts";
export { startProvider } from "./server.ts";
export type * from "./types.ts";
