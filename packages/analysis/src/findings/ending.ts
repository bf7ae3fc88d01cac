import type { Run, Span, Stop } from "@runtape/core";
import { formatCost, formatUsd, plural } from "../format.ts";
import { describeCall, describeError, describeLimit, formatLimitValue, nameOf } from "../summarize.ts";
import type { Evidence, Suspicion } from "./evidence.ts";
import { withError } from "./signature.ts";

/** The limit that stopped the run. */
export function findLimit({ run }: Evidence): Suspicion[] {
  if (run.status !== "stopped" && !run.stop) return [];
  const { stop } = run;
  const halted = run.spans.filter((span) => span.kind !== "step" && ["blocked", "aborted"].includes(span.status));
  const [first] = halted;
  const { cause, advice, share = "" } = accountOf(stop, run);
  const fate = first?.status === "blocked" ? "was refused" : "was cut off";
  return [
    {
      kind: "limit",
      severity: "problem",
      title: stop ? `stopped by ${describeLimit(stop)}` : "stopped",
      signature: !stop || stop.limit === "stop" ? "stopped from outside" : `stopped by ${stop.limit}`,
      message: `${cause}${first ? `, so ${describe(first)} ${fate}` : ""}.${share}`,
      advice,
      spans: first ? halted : run.spans.slice(-1),
    },
  ];
}

function accountOf(stop: Stop | null, { totals: { billed } }: Run): { cause: string; advice: string; share?: string } {
  if (!stop || stop.limit === "stop") {
    return {
      cause: "The run was stopped from outside",
      advice: "Set a limit, so that the next such run stops by itself.",
    };
  }
  if (stop.limit !== "budget") {
    // A count includes the call that was refused.
    const verb = ["maxTurns", "maxToolCalls", "maxRepeats"].includes(stop.limit) ? "asked for" : "reached";
    return {
      cause: `The run ${verb} ${formatLimitValue(stop.limit, stop.actual)} against its ${describeLimit(stop)}`,
      advice: "Fix what led here. If the run was making progress, raise the limit.",
    };
  }
  return {
    cause: `All the runs that share a budget of ${formatUsd(stop.max)} had together spent or reserved ${formatUsd(stop.actual)}`,
    share: billed.costUsd === null ? "" : ` This run spent ${formatCost(billed)}.`,
    advice: "Wait until the budget has room again, or raise it. `runtape report cost --by user` shows who spent what.",
  };
}

/** The death of the run's process, or the error that its code did not catch. */
export function findCrash({ run }: Evidence): Suspicion[] {
  if (run.status === "failed") return [uncaughtError(run)];
  if (run.status !== "crashed") return [];
  const open = innermost(run.spans.filter((span) => span.status === "crashed"));
  // A call tells more than a step that was open beside it.
  open.sort((a, b) => Number(a.kind === "step") - Number(b.kind === "step"));
  const [first] = open;
  const last = run.spans.at(-1);
  const others = open.length > 1 ? ` and ${plural(open.length - 1, "other call")}` : "";
  const moment = first
    ? `during ${describe(first)}${others}`
    : last
      ? `after ${describe(last)}`
      : "before its first call";
  const title = `the process died ${first ? `during ${nameOf(first)}` : "between calls"}`;
  return [
    {
      kind: "crash",
      severity: "problem",
      title,
      signature: title,
      message: `The process died ${moment}.${open.some((span) => span.kind === "llm") ? " A model call in flight may have been billed." : ""}`,
      advice: "Look in the host's logs for a kill signal, a deploy or a lack of memory.",
      spans: first ? open : run.spans.slice(-1),
    },
  ];
}

function uncaughtError({ error, spans }: Run): Suspicion {
  const sameError = spans.filter((span) => span.status === "error" && span.error?.message === error?.message);
  const lastCall = spans.findLast((span) => span.kind !== "step");
  const source = innermost(sameError).at(-1) ?? (lastCall?.status === "error" ? lastCall : undefined);
  const last = source ?? spans.at(-1);
  const place = last ? ` ${source ? "in" : "after"} ${describe(last)}` : "";
  const title = source ? `${nameOf(source)} threw, and ended the run` : "an error ended the run";
  return {
    kind: "crash",
    severity: "problem",
    title,
    signature: error ? withError(title, describeError(error), source?.kind === "tool" ? source.input : null) : title,
    message: `The run failed${place}${error ? `: "${describeError(error)}"` : ""}.`,
    advice: "The error's stack is in the record of the run.",
    spans: last ? [last] : [],
  };
}

function innermost(spans: Span[]): Span[] {
  const parents = new Set(spans.map((span) => span.parentId));
  return spans.filter((span) => !parents.has(span.id));
}

function describe(span: Span): string {
  return `${span.kind === "tool" ? describeCall(span) : nameOf(span)} in turn ${span.turn}`;
}
