export * from "@runtape/langchain";
