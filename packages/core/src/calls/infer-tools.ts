import { newestToolResults, parseArguments, toolResultMessage } from "../payload/messages.ts";
import type { PendingTool } from "../runs/pending-tools.ts";
import type { Home } from "../runs/place.ts";
import type { Message, ToolResponsePart } from "../trace/types.ts";
import { endLine, type Ending, OK, startLine } from "./span-line.ts";

const NONE: readonly string[] = [];

/** Gives a span to each tool call that only these messages show, and returns the ids of all that they answer. */
export function inferTools({ run }: Home, messages: readonly Message[]): readonly string[] {
  const pending = run.expectedIfAny?.tools;
  if (!pending?.size) return NONE;
  const answered: string[] = [];
  for (const result of newestToolResults(messages, false)) {
    const asked = pending.get(result.id);
    if (!asked) continue;
    answered.push(result.id);
    if (!asked.claimed) recordInferred(asked, result);
  }
  return answered;
}

function recordInferred(asked: PendingTool, result: ToolResponsePart): void {
  const { home, part, turn, askedAt } = asked;
  const { journal, engine } = home.run;
  asked.claimed = true;
  const start = startLine(home, "tool", askedAt, turn);
  start.name = journal.label(part.name);
  start.toolCallId = journal.text(part.id);
  start.inferred = true;
  const input = journal.setData(start, parseArguments(part.arguments));
  journal.add(start);
  home.meter.count({ turn: false, tool: { name: part.name, input } });
  const ending: Ending = result.isError ? { status: "error", error: result.response } : OK;
  const end = endLine(home, start, askedAt, engine.now(), ending);
  end.response = journal.shared.rangesOf([toolResultMessage(result)])[0];
  journal.add(end);
}
