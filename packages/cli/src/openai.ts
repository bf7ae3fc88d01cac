export * from "@runtape/openai";
