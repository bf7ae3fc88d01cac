import type { Recorder } from "@runtape/core";

export interface AdapterOptions {
  /** Defaults to the recorder of the current run, and then to the default recorder. */
  recorder?: Recorder | undefined;
}
