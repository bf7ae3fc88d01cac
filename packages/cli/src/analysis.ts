export * from "@runtape/analysis";
