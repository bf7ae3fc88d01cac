import type { Run } from "@runtape/core";
import { warn } from "../terminal/output.ts";

export async function loadRun(dir: string | undefined, name: string): Promise<Run> {
  const { readRun } = await import("@runtape/core");
  return readRun(dir, name, { onWarning: warn });
}
