import { formatCost, formatCount, plural } from "@runtape/analysis";
import type { RunsTotal } from "@runtape/duckdb";
import { links } from "../data/route.ts";
import { useLive } from "./use-live.ts";
import type { View } from "./view.ts";

/** What the matching runs add up to. Each figure leads to the page about it, with the same filters. */
export function Totals({ view: { filters } }: { view: View }) {
  const { data, isPlaceholderData } = useLive<RunsTotal>("/totals", filters);
  if (!data) return null;
  const { runs, users, conversations, runsWithProblem, costUsd } = data;
  const figures: [isShown: boolean, text: string, link: string][] = [
    [true, plural(runs, "run"), links.runs(filters)],
    [runsWithProblem > 0, `${formatCount(runsWithProblem)} with a problem`, links.problems(filters)],
    [conversations > 0, plural(conversations, "conversation"), links.conversations(filters)],
    [users > 0, plural(users, "user"), links.costs({ ...filters, by: "user" })],
    [costUsd !== null, formatCost(data), links.costs(filters)],
  ];
  return (
    <nav className="row wrap totals" aria-label="Totals" aria-busy={isPlaceholderData}>
      {figures.map(
        ([isShown, text, link], at) =>
          isShown && (
            <a key={at} href={link}>
              {text}
            </a>
          ),
      )}
    </nav>
  );
}
