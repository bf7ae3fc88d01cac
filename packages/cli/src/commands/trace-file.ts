// Reading another tool's trace takes the price list and every provider's format, so it is loaded only for a file.
export { readTraceFile } from "@runtape/core/store";
