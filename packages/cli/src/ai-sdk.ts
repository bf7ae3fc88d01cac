export * from "@runtape/ai-sdk";
