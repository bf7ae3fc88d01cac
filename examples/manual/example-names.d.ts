// What the examples in doc comments take for granted: parts of an app, and the exports of other packages.

declare const recorder: import("runtape").Recorder;
declare const run: import("runtape").Run;
declare const recording: import("runtape").Run;
declare const supportEval: import("runtape/eval").EvalDefinition;
declare const runId: string;
declare const userId: string;
declare const question: string;
declare const input: { messages: string[] };
declare const queue: { add(job: () => unknown): Promise<unknown> };
declare const agent: ReturnType<typeof import("langchain").createAgent>;
declare const tools: import("ai").ToolSet;
declare function ask(question: string): Promise<string>;
declare function answer(messages: import("runtape/eval").ChatMessage[]): Promise<string>;
declare function judge(answer: unknown): Promise<boolean>;

declare const Anthropic: typeof import("@anthropic-ai/sdk").default;
declare const OpenAI: typeof import("openai").default;
declare const openai: typeof import("@ai-sdk/openai").openai;
declare const generateText: typeof import("ai").generateText;
declare const registerTelemetry: typeof import("ai").registerTelemetry;
declare const addTraceProcessor: typeof import("@openai/agents").addTraceProcessor;
declare const readFile: typeof import("node:fs/promises").readFile;
declare const writeFile: typeof import("node:fs/promises").writeFile;
