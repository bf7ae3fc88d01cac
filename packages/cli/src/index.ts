export * from "@runtape/core";
