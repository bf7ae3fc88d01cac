export * from "@runtape/json";
