import { transcriptOf } from "@runtape/analysis";
import { readRuns, resolveStoreDir } from "@runtape/core/store";
import type { Command } from "commander";
import { conversationLines } from "../terminal/conversation-view.ts";
import { printJson, printLines, warn } from "../terminal/output.ts";
import { jsonOption, parseId, type CommonOptions } from "./options.ts";

export function registerConversation(program: Command): void {
  program
    .command("conversation")
    .description("print a conversation, with the cost, verdict and scores of each answer")
    .argument("<id>", "the conversation's id, as the app knows it", parseId)
    .addOption(jsonOption("print { id, runs }, oldest first and without spans"))
    .action(async (id: string, { dir, json }: CommonOptions) => {
      const runs = await transcriptOf(readRuns(dir, { conversationId: id, onWarning: warn }));
      if (runs.length === 0) throw new Error(`No run in ${resolveStoreDir(dir)} has the conversation id "${id}".`);
      if (json) await printJson({ id, runs });
      else await printLines(conversationLines(id, runs));
    });
}
