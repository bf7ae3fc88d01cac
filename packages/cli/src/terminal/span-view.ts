import {
  contentNote,
  formatCount,
  formatDuration,
  formatUsd,
  messageText,
  partsOf,
  promptOf,
  replyOf,
} from "@runtape/analysis";
import type { Message, ModelInput, Run, Span, Usage } from "@runtape/core";
import { escapeLine, escapeText } from "./escape.ts";
import { spanNumbers } from "./run-view.ts";
import { paintStatus, style } from "./style.ts";
import { tableLines } from "./table.ts";
import { dotted, localTime } from "./text.ts";

/** Everything that was recorded of one span. */
export function* spanLines(run: Run, span: Span): Generator<string> {
  const prompt = promptOf(span);
  const reply = replyOf(span);
  yield `${style.bold(escapeLine(span.name))}  #${spanNumbers(run).get(span.id)}  ${paintStatus(span.status)(span.status)}`;
  const rows = factsOf(span, prompt.length > 0 ? (span.input as Partial<ModelInput>) : {})
    .filter(([, value]) => value)
    .map(([label, value]) => [{ text: label, paint: style.dim }, String(value)]);
  yield* tableLines([{ header: "" }, { header: "" }], rows, Infinity);
  const note = contentNote(run);
  if (note) yield `\n${note}`;
  const linesOf = (messages: Message[], value: unknown): Iterable<string> =>
    messages.length > 0 ? messageLines(messages, run.content === "none" ? unkeptText : messageText) : valueLines(value);
  if (span.input != null) yield* section("Input", linesOf(prompt, span.input));
  if (span.output != null) yield* section("Output", linesOf(reply, span.output));
  if (span.error) {
    const { name, message, stack } = span.error;
    yield* section(
      "Error",
      valueLines(stack?.includes(message) ? stack : `${name}: ${message}\n${stack ?? ""}`.trim()),
    );
  }
}

function factsOf(span: Span, { tools, settings }: Partial<ModelInput>): [string, string | false | null | undefined][] {
  const firstToken = span.firstTokenMs != null && `first token after ${formatDuration(span.firstTokenMs)}`;
  return [
    ["id", span.id],
    [
      "turn",
      dotted([
        String(span.turn),
        span.attempt !== undefined && `attempt ${span.attempt}`,
        span.used === false && "not used",
      ]),
    ],
    ["started", localTime(span.startedAt)],
    [
      "time",
      span.durationMs !== null &&
        dotted([formatDuration(span.durationMs), firstToken, span.inferred && "inferred from the messages"]),
    ],
    ["model", dotted([span.model, span.provider, span.serviceTier])],
    ["finish", span.finishReason],
    ["tokens", span.usage && tokensOf(span.usage)],
    [
      "cost",
      span.costUsd !== null && dotted([formatUsd(span.costUsd), span.replayed && "replayed", span.cached && "cached"]),
    ],
    ["call id", span.toolCallId],
    ["tools", Array.isArray(tools) && tools.map((tool) => tool.name).join(", ")],
    ["settings", settings && Object.keys(settings).length > 0 && JSON.stringify(settings)],
  ];
}

function tokensOf(usage: Usage): string {
  const part = (count: number | null, label: string): string | false =>
    Boolean(count) && `${formatCount(count)} ${label}`;
  return dotted([
    `${formatCount(usage.inputTokens)} in`,
    part(usage.cacheReadTokens, "of them from the cache"),
    part(usage.cacheWriteTokens, "written to the cache"),
    `${formatCount(usage.outputTokens)} out`,
    part(usage.reasoningTokens, "of them reasoning"),
  ]);
}

function* section(title: string, lines: Iterable<string>): Generator<string> {
  yield `\n${style.bold(title)}`;
  for (const line of lines) yield `  ${line}`;
}

function* messageLines(messages: Message[], textOf: (message: Message) => string): Generator<string> {
  for (const message of messages) {
    yield style.cyan(escapeLine(String(message?.role)));
    for (const line of valueLines(textOf(message))) yield `  ${line}`;
  }
}

/** Without content, a text is stored as "" and a result as `null`, which would read as what was said. */
function unkeptText(message: Message): string {
  return partsOf(message)
    .map((part) => (part.type === "tool_call" ? `${part.name} (arguments not kept)` : "(not kept)"))
    .join("\n");
}

function valueLines(value: unknown): string[] {
  return escapeText(typeof value === "string" ? value : JSON.stringify(value, null, 2)).split("\n");
}
