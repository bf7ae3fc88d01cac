import type { Engine } from "../recorder/engine.ts";
import type { RunOptions } from "../recorder/options.ts";
import { currentFrame } from "../runs/context.ts";
import { createReplayer, type Replayer } from "./replayer.ts";

/** What answers a run that starts here. Work inside a run with its own `replay` stays offline, on any recorder. */
export function replayerFor(engine: Engine, replay?: RunOptions["replay"]): Replayer | undefined {
  if (replay !== undefined) return createReplayer({ replay }, engine.redaction);
  const around = currentFrame()?.place.home?.run;
  return around && around.replayer !== around.engine.replayer ? around.replayer : engine.replayer;
}
