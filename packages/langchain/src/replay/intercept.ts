import type { Tap } from "@runtape/core/adapter";
import { interceptModels } from "./intercept-models.ts";
import { interceptTools } from "./intercept-tools.ts";

/** LangChain's classes are left alone in a process that replays nothing. */
export function interceptIfReplaying(tap: Tap): void {
  if (!tap.replaying) return;
  interceptModels();
  interceptTools();
}
