import type { RunSummary } from "@runtape/core";
import { useEffect, useState } from "react";
import { isLive, source } from "./source.ts";

/** How long a run took. For a running one: how long so far, or until it was exported. */
export function useDuration({ status, startedAt, durationMs }: RunSummary): number | null {
  const [now, setNow] = useState(() => (source.exportedAt ? Date.parse(source.exportedAt) : Date.now()));
  const isRunning = status === "running";
  useEffect(() => {
    if (!isRunning || !isLive) return undefined;
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [isRunning]);
  return isRunning ? Math.max(now - Date.parse(startedAt), 0) : durationMs;
}
