export * from "@runtape/viewer";
