export * from "@runtape/otlp";
