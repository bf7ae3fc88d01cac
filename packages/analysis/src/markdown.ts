import type { Run } from "@runtape/core";
import { actionRows, changeRows, turnRows } from "./diff/present.ts";
import type { RunDiff } from "./diff/types.ts";
import type { Difference } from "./difference.ts";
import { explainRun, formatWaste } from "./explain.ts";
import { totalTokens } from "./figures.ts";
import type { Explanation, Finding } from "./findings/types.ts";
import { formatCost, formatDuration, formatTokens, formatTurns, shortId } from "./format.ts";

const SPANS_LISTED = 5;

/** An incident report to paste into a ticket. */
export function explanationMarkdown(run: Run, explanation: Explanation = explainRun(run)): string {
  const { turns, billed } = run.totals;
  const figures = [
    run.status,
    run.startedAt,
    formatDuration(run.durationMs),
    String(turns),
    formatTokens(totalTokens(billed)),
    formatCost(billed),
  ];
  return paragraphs([
    `# ${escape(run.name)} (run ${escape(shortId(run.id))})`,
    escape(explanation.verdict),
    table(["Status", "Started", "Time", "Turns", "Tokens", "Cost"], [figures]),
    ...explanation.findings.flatMap(findingMarkdown),
    ...explanation.notes.map((note) => `Note: ${escape(note)}`),
  ]);
}

/** A diff to paste into a ticket or a pull request. */
export function diffMarkdown(diff: RunDiff): string {
  const { a, b, differences } = diff;
  const actions = actionRows(diff).map(({ side, call }) => [side, call]);
  return paragraphs([
    `# A: ${escape(`${a.name} (run ${shortId(a.id)})`)}, B: ${escape(`${b.name} (run ${shortId(b.id)})`)}`,
    escape(diff.verdict),
    actions.length > 0 ? table(["Only in", "Action"], actions) : undefined,
    table(
      ["", "A", "B", "Change"],
      changeRows(diff).map((row) => [row.label, row.a, row.b, row.change]),
    ),
    table(
      ["", "", "A", "B"],
      turnRows(diff).map((row) => [row.turns, row.same ? "=" : "≠", row.a, row.b]),
    ),
    ...differences.flatMap((parting) => [escape(`Turn ${parting.turn}: ${parting.where}`), differenceBlock(parting)]),
  ]);
}

function findingMarkdown(finding: Finding, index: number): (string | undefined)[] {
  const { kind, severity, title, message, advice, spanIds, turn, lastTurn, change } = finding;
  const more = spanIds.length > SPANS_LISTED ? ` and ${spanIds.length - SPANS_LISTED} more` : "";
  const waste = formatWaste(finding);
  const facts = [
    turn > 0 && `- Where: ${formatTurns(turn, lastTurn)}`,
    waste && `- Wasted: ${escape(waste)}`,
    spanIds.length > 0 && `- Spans: ${escape(spanIds.slice(0, SPANS_LISTED).join(", "))}${more}`,
    `- Try: ${advice}`,
  ];
  return [
    `## ${index + 1}. ${severity === "problem" ? "Problem" : "Remark"} (\`${kind}\`): ${escape(title)}`,
    escape(message),
    change && differenceBlock(change),
    facts.filter(Boolean).join("\n"),
  ];
}

/** Each side is one line behind its sign, so it cannot close the fence. */
function differenceBlock({ before, after }: Difference): string {
  return ["```diff", `- ${oneLine(before)}`, `+ ${oneLine(after)}`, "```"].join("\n");
}

function table(header: string[], rows: string[][]): string {
  return markdownTable([header, ...rows.map((row) => row.map(escape))]);
}

/** A Markdown table of these rows, the first of which is its heading. Their cells must be escaped already. */
export function markdownTable([heading = [], ...rows]: string[][]): string {
  return [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function paragraphs(blocks: (string | null | undefined)[]): string {
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** Recorded text must not become a link, an image, HTML, a formula or a table cell. An inner `_` is none of those. */
function escape(text: string): string {
  return oneLine(text)
    .replace(/[\\`*[\]<>|~&]|(?<![\p{L}\d])_|_(?![\p{L}\d])|:(?=\/\/)|(?<=www)\.|\$(?!\d)/giu, "\\$&")
    .replace(/^(\d*)([#+.)-])(?=[# ])/, "$1\\$2");
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, " ");
}
