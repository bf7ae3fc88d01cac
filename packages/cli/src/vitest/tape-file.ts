import { basename, dirname, join } from "node:path";
import { idFrom, type Run, type Span } from "@runtape/core";
import { isLiveModelCall } from "@runtape/core/store";
import type { RunnerTask } from "vitest";

/** Statuses that are an answer to the request itself, which a test may be about. */
const OWN_FAULTS = new Set([400, 413, 422]);

/** `__tapes__/<test file>/<test name>-<hash>.json`. The hash tells apart names that spell alike, or are the same. */
export function tapePath(task: RunnerTask, number: number): string {
  const [names, places]: [string[], number[]] = [[], []];
  for (let at: RunnerTask | undefined = task; at && at !== task.file; at = at.suite) {
    const { name } = at;
    names.unshift(name);
    places.unshift((at.suite ?? task.file).tasks.filter((other) => other.name === name).indexOf(at));
  }
  const words = names
    .join(" ")
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ["test"];
  const slug = words.join("-").slice(0, 60).replace(/-$/, "");
  const hash = idFrom(JSON.stringify([names, places])).slice(0, 8);
  const { filepath } = task.file;
  return join(
    dirname(filepath),
    "__tapes__",
    basename(filepath),
    `${slug}-${hash}${number > 1 ? `-${number}` : ""}.json`,
  );
}

/** Throws if the run would make a bad recording. */
export function checkRecording(run: Run): void {
  const live = run.spans.filter(isLiveModelCall);
  const isOutage = ({ status, error }: Span): boolean => status === "error" && !OWN_FAULTS.has(error?.status ?? 0);
  const reason =
    (run.content && `its recorder has content "${run.content}", and a replay needs "full"`) ||
    (run.status === "running" && "the run had not ended when the test did. Await it, and read its streams") ||
    (live.length > 0 && live.every(isOutage) && `the provider answered no call: ${live.at(-1)?.error?.message}`);
  if (reason) throw new Error(`The tape was not saved, as ${reason}.`);
}
