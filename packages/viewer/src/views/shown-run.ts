import type { RunSummary } from "@runtape/core";
import { idsOf } from "@runtape/core/store";

/** A run with all those whom it served. A batch has several, and then no `userId` or `conversationId`. */
export interface ShownRun extends RunSummary {
  userIds: string[];
  conversationIds: string[];
}

export function shownRun(run: RunSummary): ShownRun {
  const served = (name: "userId" | "conversationId"): string[] => [...new Set(idsOf(run, name))];
  return { ...run, userIds: served("userId"), conversationIds: served("conversationId") };
}
