import { excerpt, markdownTable } from "@runtape/analysis";
import { shortName } from "./cases.ts";
import { isPass } from "./outcomes.ts";
import { closingOf, headlineOf, notesOn, summaryRows, untestedOf } from "./report.ts";
import type { EvalResult } from "./types.ts";

/** With the longest notes, this many cases stay under GitHub's 65,536 characters for a comment. */
const MAX_CASES = 40;
const MAX_NOTES_LENGTH = 1000;

/** A report for a pull request. Recorded text stands only in code spans, where it cannot become a link or a mention. */
export function evalMarkdown(result: EvalResult): string {
  const { count, reason } = headlineOf(result);
  const noted = result.cases
    .filter((each) => notesOn(each).length > 0)
    .sort((a, b) => Number(isPass(a)) - Number(isPass(b)));
  const caseRows = noted.slice(0, MAX_CASES).map((each) => {
    const notes = excerpt(notesOn(each).join("; "), MAX_NOTES_LENGTH);
    return [code(shortName(each.name)), code(excerpt(each.input ?? "")), each.outcome, code(notes)];
  });
  const [heading, ...figures] = summaryRows(result);
  const untested = untestedOf(result);
  const blocks = [
    `### ${count}${reason ? `: ${code(reason)}` : ""}`,
    untested && `${untested.lead} ${code(excerpt(untested.names, MAX_NOTES_LENGTH))}. ${untested.advice}`,
    caseRows.length > 0 && table([["case", "input", "outcome", "why"], ...caseRows]),
    noted.length > MAX_CASES && `${noted.length - MAX_CASES} more are not listed.`,
    heading && table([heading, ...figures.map(([name = "", ...values]) => [code(name), ...values])]),
    closingOf(result),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function table(rows: string[][]): string {
  return markdownTable(rows.map((cells) => cells.map((cell) => cell.replaceAll("|", "\\|"))));
}

function code(text: string): string {
  const safe = text
    .replaceAll("`", "'")
    .replace(/[\p{Cc}\p{Cf}\u2028\u2029]+/gu, " ")
    .replaceAll("\\|", "\\ |");
  return safe.trim() && `\`${safe}\``;
}
