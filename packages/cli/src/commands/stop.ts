import { setTimeout as sleep } from "node:timers/promises";
import { formatCost, plural, shortId } from "@runtape/analysis";
import { requestStop, resolveStoreDir } from "@runtape/core/store";
import type { Command } from "commander";
import { escapeLine } from "../terminal/escape.ts";
import { print, printJson } from "../terminal/output.ts";
import { jsonOption, parseDuration, type CommonOptions } from "./options.ts";
import { loadRun } from "./store.ts";

interface StopOptions extends CommonOptions {
  wait?: number;
}

const DEFAULT_WAIT_MS = 5000;
const POLL_MS = 100;

export function registerStop(program: Command): void {
  program
    .command("stop")
    .description("stop a run in another process, before its next call")
    .argument("<run>", "the start of a run's id, or `last`")
    .option("--wait <time>", "how long to wait for it to stop (default: 5s)", parseDuration)
    .addOption(jsonOption("print the run without its spans"))
    .action(async (name: string, { dir, json, wait = DEFAULT_WAIT_MS }: StopOptions) => {
      let run = await loadRun(dir, name);
      const title = escapeLine(`${run.name} (${shortId(run.id)})`);
      if (run.status !== "running") throw new Error(`${title} is not running: its status is ${run.status}.`);

      requestStop(resolveStoreDir(dir), run.id);
      for (const deadline = Date.now() + wait; run.status === "running" && Date.now() < deadline;) {
        await sleep(POLL_MS);
        run = await loadRun(dir, run.id);
      }

      const { spans: _spans, ...summary } = run;
      const { turns, billed } = run.totals;
      const extent = `after ${plural(turns, "turn")}${billed.costUsd === null ? "" : ` and ${formatCost(billed)}`}`;
      if (json) await printJson(summary);
      else if (run.status === "stopped") print(`Stopped ${title} ${extent}.`);
      else if (run.status !== "running") print(`${title} ended by itself first, as ${run.status}, ${extent}.`);
      else print(`Asked ${title} to stop. Its process has not answered yet; the request stands until it does.`);
    });
}
