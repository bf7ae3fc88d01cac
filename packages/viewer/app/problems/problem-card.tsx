import { formatShare, formatWaste, plural } from "@runtape/analysis";
import type { Problem } from "@runtape/duckdb";
import { links, type Params } from "../data/route.ts";
import type { Bars } from "../plots/calendar.ts";
import { RunLink } from "../runs/ids.tsx";
import { Facts } from "../ui/facts.tsx";
import { InlineText } from "../ui/formatted-text.tsx";
import { formatMoment } from "../ui/time.ts";
import { Trend } from "./trend.tsx";

interface ProblemCardProps {
  problem: Problem;
  ofRuns: number;
  calendar: Bars;
  filters: Params;
}

export function ProblemCard({ problem, ofRuns, calendar, filters }: ProblemCardProps) {
  const { kind, title, runs, runsWithoutCost, days = [] } = problem;
  const own = { ...filters, problem: `${kind}:${title}` };
  const waste = formatWaste(problem);
  return (
    <article className="card problem">
      <div className="stack">
        <h2>
          <a href={links.runs(own)}>
            <InlineText text={title} />
          </a>
        </h2>
        <Facts
          facts={[
            [
              "Runs",
              <a key="runs" className="link" href={links.runs(own)}>
                {plural(runs, "run")} ({formatShare(runs / ofRuns)})
              </a>,
            ],
            ["Wasted", waste ? waste + (runsWithoutCost > 0 ? "+" : "") : runsWithoutCost > 0 ? "unknown" : null],
            ["First seen", formatMoment(problem.firstSeen)],
            ["First release", problem.firstRelease],
            ["Last seen", formatMoment(problem.lastSeen)],
            [
              "Examples",
              <span key="examples" className="row">
                {problem.exampleRunIds.map((id) => (
                  <RunLink key={id} id={id} />
                ))}
              </span>,
            ],
          ]}
        />
        <div>
          <p className="prose">
            <span className="muted">Newest example:</span> <InlineText text={problem.message} />
          </p>
          <p className="prose muted">{problem.advice}</p>
        </div>
      </div>
      <Trend days={days} calendar={calendar} onPick={(period) => location.assign(links.runs({ ...own, ...period }))} />
    </article>
  );
}
