import { contentNote, type Exchange, formatCost, formatDuration, plural, shortId, sumCosts } from "@runtape/analysis";
import { escapeLine } from "./escape.ts";
import { originsOf, scoreLines } from "./run-view.ts";
import { type Paint, paintStatus, style } from "./style.ts";
import { dotted, localTime, paragraph } from "./text.ts";

/** As wide as a speaker's label, so that nothing that was said can pass for a label. */
const INDENT = " ".repeat(7);

export function* conversationLines(id: string, runs: readonly Exchange[]): Generator<string> {
  const users = new Set(runs.flatMap(({ userId }) => userId ?? []));
  const billed = runs.flatMap(({ totals, isShared }) => (isShared ? [] : totals.billed));
  yield style.bold(escapeLine(`Conversation ${id}`));
  const facts = dotted([
    ...[...users].map((user) => `user ${user}`),
    plural(runs.length, "run"),
    billed.length > 0 && formatCost(sumCosts(billed)),
  ]);
  yield* paragraph(facts).map((line) => style.dim(line));
  for (const [at, run] of runs.entries()) yield* exchangeLines(run, runs[at - 1]);
}

function* exchangeLines(run: Exchange, previous: Exchange | undefined): Generator<string> {
  const { id, input, output, status, resumes } = run;
  const facts = dotted([
    localTime(run.startedAt),
    shortId(id),
    run.name,
    formatCost(run.totals.billed),
    run.durationMs !== null && formatDuration(run.durationMs),
    ...originsOf(run),
  ]);
  yield "";
  yield* paragraph(facts).map((line) => style.dim(line));
  if (run.isShared) {
    yield* paragraph(
      `It served other conversations too, so its cost is not in the total. See: runtape show ${shortId(id)}`,
    );
  }
  if (run.content === "none") yield* paragraph(contentNote(run) ?? "").map((line) => style.dim(line));
  const goesOn = previous !== undefined && resumes === previous.id && input === previous.input;
  if (input && !goesOn) yield* speechLines("User", input, style.cyan);
  if (output) yield* speechLines("Agent", output, style.bold);
  const paint = run.hasProblem ? style.red : status === "completed" ? style.dim : paintStatus(status);
  yield* paragraph(run.verdict).map((line) => paint(line));
  yield* scoreLines(run);
}

function speechLines(speaker: string, text: string, paint: Paint): string[] {
  const [first = "", ...rest] = text
    .trim()
    .split(/\r?\n/)
    .flatMap((line) => paragraph(line, INDENT));
  return [paint(`${speaker}:`.padEnd(INDENT.length)) + first.slice(INDENT.length), ...rest];
}
