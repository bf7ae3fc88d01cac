import type { Span } from "@runtape/core";
import { isRecord } from "@runtape/core/adapter";
import { messageText, partsOf, promptBackwards, spokenTextOf } from "../content.ts";
import { nameOf } from "../summarize.ts";
import { wordsOfName } from "../tools/names.ts";
import { hasUnreadSum, numbersIn } from "./amounts.ts";
import type { Evidence, Suspicion } from "./evidence.ts";

const DEEPEST = 3;

/** In a dialogue, an action with a sum of money that nobody had named: neither the user, nor a tool, nor the model. */
export function findUnstatedAmount({ run, answers, tools }: Evidence): Suspicion[] {
  // An agent that works alone has nobody to tell.
  const firstQuestion = answers.find(({ text, tools: asked }) => text !== "" && asked.length === 0);
  if (run.content || !firstQuestion) return [];
  for (const { span, order, succeeded, effect, askedBy } of tools) {
    if (!succeeded || effect === "reads" || !askedBy?.previous || order < firstQuestion.order) continue;
    const amount = unstatedOf(amountsIn(span.input), askedBy.span);
    if (amount === undefined) continue;
    return [
      {
        kind: "unstated_amount",
        severity: "problem",
        title: `${nameOf(span)} used an amount that nobody had named`,
        signature: `${nameOf(span)} used an amount that nobody had named`,
        message: `In turn ${span.turn}, ${nameOf(span)} went through with the amount ${amount}, which no message or tool result in the prompt gives.`,
        advice: "Check the amount. Have a tool work out sums, and have the user confirm them first.",
        spans: [span],
      },
    ];
  }
  return [];
}

/** Parts of a total that the user and the model spoke of count as stated. */
function unstatedOf(amounts: number[], call: Span): number | undefined {
  if (amounts.length === 0) return undefined;
  const total = amounts.reduce((sum, amount) => sum + amount);
  let rest = amounts;
  for (const message of promptBackwards(call)) {
    const spoken = spokenTextOf(message);
    if (states(numbersIn(spoken), total) || (message?.role !== "system" && hasUnreadSum(spoken))) return undefined;
    const given = numbersIn(
      messageText({ ...message, parts: partsOf(message).filter(({ type }) => type !== "tool_call") }),
    );
    rest = rest.filter((amount) => !states(given, amount));
    if (rest.length === 0) return undefined;
  }
  return rest[0];
}

/** A payment API may count in cents. */
function states(numbers: number[], amount: number): boolean {
  return [amount, amount / 100].some((figure) => numbers.some((number) => Math.abs(number - figure) < 0.005));
}

function amountsIn(input: unknown, depth = 0): number[] {
  if (depth > DEEPEST || !(isRecord(input) || Array.isArray(input))) return [];
  return Object.entries(input).flatMap(([key, value]: [string, unknown]) => {
    if (typeof value !== "number") return amountsIn(value, depth + 1);
    return value > 0 && wordsOfName(key).includes("amount") ? [value] : [];
  });
}
