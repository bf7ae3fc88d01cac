import { noteTool, reachOf, type ToolKind, type ToolStage } from "../replay/wrapped-tools.ts";
import type { Boundary } from "../recorder/boundary.ts";
import { currentCommand } from "../run/command/command.ts";
import { currentHost, currentScope } from "../run/scope.ts";
import type { Engine } from "../recorder/engine.ts";
import { environmentOptions } from "../recorder/environment-options.ts";
import { buildRecorder, ENGINE } from "../recorder/recorder.ts";
import type { Tap } from "../recorder/tap.ts";
import type { RecorderOptions } from "../recorder/options.ts";
import { shared } from "../support/shared.ts";
import { watchGlobalFetch } from "./fetch/global-fetch.ts";
import type { Recorder } from "../recorder/types.ts";

/**
 * Under `runtape run`, an app's only recorder stands in for the default one. So the process has one run, and the app's
 * redaction covers all of it. Of several recorders none does, since each may be for another tenant.
 */
const app = shared("app's recorders", () => ({ count: 0, standIn: undefined as Recorder | undefined }));
const settings = shared("app's settings", (): Pick<RecorderOptions, "redact" | "prices"> => ({}));

/** The newest `redact` and `prices` that a recorder was given. An evaluation takes its calls, and so needs them too. */
export function settingsOfApp(): Pick<RecorderOptions, "redact" | "prices"> {
  return { ...environmentOptions(), ...settings };
}

/**
 * Makes a recorder. Throws a `TypeError` that names any wrong option.
 *
 * @example
 * const recorder = createRecorder({ limits: { maxTurns: 20, maxCostUsd: 5 } });
 */
export function createRecorder(options: RecorderOptions = {}): Recorder {
  const recorder = buildRecorder(options, watchGlobalFetch);
  app.count++;
  if (options.redact) settings.redact = options.redact;
  if (options.prices) settings.prices = options.prices;
  const mayStandIn = app.count === 1 && currentCommand() && !options.replay && !environmentOptions();
  app.standIn = mayStandIn ? recorder : undefined;
  return recorder;
}

/** The recorder of an adapter that is given none, outside any run. It is made on first use, from `RUNTAPE_OPTIONS`. */
export function defaultRecorder(): Recorder {
  return shared("default-recorder", () => buildRecorder(environmentOptions() ?? {}, watchGlobalFetch));
}

/** Without a recorder: that of the run around the caller, so that its limits hold, or else the default one. */
export function tapOf(recorder?: Recorder): Tap {
  const around = recorder ? undefined : (currentHost() as Engine | undefined);
  const engine =
    around ??
    (Reflect.get(Object(recorder ?? app.standIn ?? defaultRecorder()) as object, ENGINE) as Engine | undefined);
  if (!engine)
    throw new TypeError('runtape: "recorder" must be what createRecorder() returns, in the same release of runtape.');
  return engine.boundary;
}

/** Tells replays of a tool that an adapter has wrapped, or has found with no function to wrap. */
export function toolWrapped(name: string, kind: ToolKind, stage: ToolStage, recorder?: Recorder): void {
  if (recorder ?? currentScope()) (tapOf(recorder) as Boundary).toolWrapped(name, kind, stage);
  else noteTool(undefined, name, kind, reachOf(stage));
}
