import { followRuns, resolveStoreDir } from "@runtape/core/store";
import type { Command } from "commander";
import { jsonLine, note, printLines, warn } from "../terminal/output.ts";
import { TailEvents } from "../terminal/tail-events.ts";
import { eventLine } from "../terminal/tail-view.ts";
import { jsonOption, type CommonOptions } from "./options.ts";
import { loadRun } from "./store.ts";

export function registerTail(program: Command): void {
  program
    .command("tail")
    .description("follow runs as they happen")
    .argument("[run]", "follow only this run, and exit when it ends")
    .addOption(jsonOption("print an event a line"))
    .action(async (name: string | undefined, { dir, json }: CommonOptions) => {
      // Followed before the run is read, so that its end cannot fall between the two.
      const updates = followRuns(dir, { onWarning: warn });
      const only = name === undefined ? undefined : await loadRun(dir, name);
      const events = new TailEvents();
      const show = json ? jsonLine : eventLine;
      if (only && only.status !== "running") return printLines([show(events.end(only))]);

      note(`Following ${only ? `run ${only.id}` : resolveStoreDir(dir)}. Press Ctrl+C to end.`);
      for await (const update of updates) {
        if (only && update.run.id !== only.id) continue;
        await printLines(events.of(update).map(show));
        if (only && update.run.status !== "running") return;
      }
    });
}
