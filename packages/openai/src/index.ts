export type { OpenAIOptions } from "./record-call.ts";
export { patchOpenAI } from "./patch-openai.ts";
export { wrapOpenAI } from "./wrap-openai.ts";
