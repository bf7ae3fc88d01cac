export * from "@runtape/mcp";
