import { existsSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { formatTurns, plural } from "@runtape/analysis";
import {
  createRecorder,
  type Limits,
  type Recorder,
  ReplayMismatchError,
  type ReplayOptions,
  type Run,
  type RunHandle,
} from "@runtape/core";
import { settingsOfApp } from "@runtape/core/evaluation";
import { readTraceFile, TEST_RUN } from "@runtape/core/store";
import { saveRecording } from "@runtape/eval";
import type { TestContext } from "vitest";
import { type TapeReplay, withReplayedCost } from "./cost.ts";
import { checkRecording, tapePath } from "./tape-file.ts";
import { updateMode } from "./update-mode.ts";

/** The options of one run of a `tape`. */
export interface TapeOptions extends Omit<ReplayOptions, "run"> {
  /** A trace file to replay, relative to the test file. It is never written. With `liveFromTurn`, the fork is taped. */
  from?: string | URL | undefined;
  /** The app's own recorder, if its adapters or tools use one. Its limits and redaction apply. */
  recorder?: Recorder | undefined;
  limits?: Limits | undefined;
  /** Lets the test pass though some recorded model calls were not asked for. */
  allowUnusedCalls?: boolean | undefined;
}

/** Records the model calls of a test the first time, and replays them from then on. */
export interface Tape {
  /** Runs `fn` as one run, and settles as it does. */
  <T>(fn: (run: RunHandle) => T, options?: TapeOptions): Promise<Awaited<T>>;
  /** The latest run, also if it threw. */
  readonly run: Run;
}

/** One call of `tape`. */
interface Take {
  handle: RunHandle;
  replay: TapeReplay | false;
  saveTo: string | undefined;
  allowUnusedCalls: boolean | undefined;
}

const OPTIONS = ["from", "liveFromTurn", "match", "tools", "recorder", "limits", "allowUnusedCalls"];
const RECORD_AGAIN =
  "If the change is intended, record again with vitest -u or RUNTAPE_RECORD=1. That runs the test's tools, so give it none with real side effects.";

/** The `tape` of one test, for a `test` function other than runtape's. */
export function useTape({ task, onTestFinished }: Pick<TestContext, "task" | "onTestFinished">): Tape {
  const takes: Take[] = [];
  let count = 0;

  async function tape(fn: (run: RunHandle) => unknown, options: TapeOptions = {}): Promise<unknown> {
    const path = tapePath(task, ++count);
    const { replay, saveTo } = planOf(path, dirname(task.file.filepath), options);
    const { limits, allowUnusedCalls } = options;
    // A tape is committed, so the app's redaction must cover it even if the test forgets to pass the recorder.
    const { redact, prices } = settingsOfApp();
    const recorder = options.recorder ?? createRecorder({ redact, prices, dir: false, replay: false });
    try {
      return await recorder.run(task.name, { limits, replay, metadata: TEST_RUN }, (handle) => {
        takes.push({ handle, replay, saveTo, allowUnusedCalls });
        return fn(handle);
      });
    } catch (error) {
      const mismatch = ReplayMismatchError.find(error);
      if (!mismatch) throw error;
      mismatch.message += `\n${adviceOn(mismatch, options, saveTo)}`;
      // The old stack repeats the old message, and its frames are all inside runtape.
      Error.captureStackTrace(mismatch, tape);
      throw mismatch;
    }
  }

  onTestFinished(() => {
    if (task.result?.state !== "pass") return;
    const checked = takes.map((take) => ({ run: checkedRunOf(take), path: take.saveTo }));
    for (const { run, path } of checked) if (path) saveRecording(path, run);
  });

  const latestRun = (): Run => {
    const take = takes.at(-1);
    if (!take) throw new Error("There is no run yet. Await tape(…) first.");
    return runOf(take);
  };
  return Object.defineProperty(tape, "run", { get: latestRun }) as Tape;
}

function planOf(path: string, folder: string, options: TapeOptions): Pick<Take, "replay" | "saveTo"> {
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown) throw new TypeError(`runtape: "${unknown}" is not an option. Choose from ${OPTIONS.join(", ")}.`);
  const { from, liveFromTurn, match, tools } = options;
  if (liveFromTurn !== undefined && !from) throw new TypeError('runtape: "liveFromTurn" needs a file in "from".');
  const source = from && (typeof from === "string" ? resolve(folder, from) : fileURLToPath(from));
  if (source && liveFromTurn === undefined) {
    return { replay: { run: readTraceFile(source), match, tools }, saveTo: undefined };
  }
  const update = updateMode();
  if (update !== "all" && existsSync(path)) {
    return { replay: { run: readTraceFile(path), match, tools }, saveTo: undefined };
  }
  if (update !== "all" && update !== "new") {
    throw new Error(
      `There is no tape at ${relative(process.cwd(), path)}, and in CI none is recorded. Run this test on your own machine, and commit the file.`,
    );
  }
  return { replay: source ? { run: readTraceFile(source), liveFromTurn, match, tools } : false, saveTo: path };
}

function adviceOn({ turn }: ReplayMismatchError, { from, liveFromTurn, tools }: TapeOptions, saveTo?: string): string {
  if (!from || (liveFromTurn !== undefined && !saveTo)) return RECORD_AGAIN;
  const first =
    tools === "live" ? 'replace tools: "live" with a list of the tools that have no side effects, and ' : "";
  return `If the change is intended, ${first}fork the recording with liveFromTurn: ${turn}. A fork repeats no recorded call of a wrapped tool, but it makes any new one. To try the change with no tool run, use runtape eval.`;
}

function runOf({ handle, replay }: Take): Run {
  return replay ? withReplayedCost(handle.trace(), replay, handle.unusedCalls()) : handle.trace();
}

function checkedRunOf(take: Take): Run {
  const run = runOf(take);
  if (!run.spans.some(({ kind }) => kind === "llm")) {
    throw new Error(
      "No model call reached the tape. Make the calls inside tape(…). If an adapter has a recorder of its own, pass it: tape(fn, { recorder }).",
    );
  }
  const unused = take.allowUnusedCalls ? [] : take.handle.unusedCalls().map(({ turn }) => turn);
  if (unused.length > 0) {
    const turns = formatTurns(unused[0] ?? 0, unused.at(-1) ?? 0);
    throw new Error(
      `The test left ${plural(unused.length, "recorded model call")} unused (${turns}). Record again, or pass allowUnusedCalls: true.`,
    );
  }
  if (take.saveTo) checkRecording(run);
  return run;
}
