import { toolResultMessage } from "../../payload/messages.ts";
import type { Omissions } from "../scope.ts";
import type { Continuation } from "../threads/threads.ts";
import { endLine, type Ending, OK, startLine } from "./span-line.ts";

/** Counts each tool call that only a prompt shows, and gives it a span. */
export function recordInferredTools({ thread, reply }: Continuation, omits: Omissions | undefined): void {
  const { position, askedAt, turn } = thread;
  const { journal, host } = position.run;
  for (const [tool, result] of thread.takeUnseen(reply)) {
    const start = startLine(journal, position.parent, "tool", askedAt, turn);
    start.name = journal.label(tool.name);
    start.toolCallId = journal.text(tool.id);
    start.inferred = true;
    const isOmitted = omits?.input === true || omits?.output === true;
    const input = isOmitted ? tool.arguments : journal.setData(start, tool.arguments);
    position.meter.count({ turn: false, tool: { name: tool.name, input } });
    journal.start(start);
    const ending: Ending = result.isError
      ? { status: "error", error: isOmitted ? "The tool failed." : result.response }
      : OK;
    const end = endLine(journal, start, askedAt, host.now(), ending);
    if (!isOmitted) end.response = journal.attempt(() => journal.shared.rangesOf([toolResultMessage(result)])[0]);
    journal.add(end);
  }
}
