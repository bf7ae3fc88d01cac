import { plural } from "@runtape/analysis";
import type { ProblemPage } from "@runtape/duckdb";
import { links, type Params } from "../data/route.ts";
import { FilteredPage } from "../filters/filtered-page.tsx";
import { Nothing } from "../filters/nothing.tsx";
import { goesOn, Pager } from "../filters/pager.tsx";
import { timeZone } from "../filters/period.ts";
import { useLive } from "../filters/use-live.ts";
import { viewOf } from "../filters/view.ts";
import { barsFor } from "../plots/calendar.ts";
import { Choice } from "../ui/choice.tsx";
import { ProblemCard } from "./problem-card.tsx";

export function ProblemsPage({ params }: { params: Params }) {
  const view = viewOf(links.problems, params);
  const found = useLive<ProblemPage>("/problems", { ...params, timeZone });
  return (
    <FilteredPage title="Problems" view={view} query={found}>
      {({ problems, total, runs }) => {
        if (problems.length === 0)
          return runs > 0 && total === 0 ? (
            <p className="card placeholder">
              No problem was found in {plural(runs, "run")}. Answers are not checked for truth.
            </p>
          ) : (
            <Nothing view={view}>No runs yet.</Nothing>
          );
        // One calendar for all, so that a problem that has ended shows as such.
        const calendar = barsFor(
          problems.flatMap(({ days = [] }) => days),
          "day",
        );
        return (
          <>
            <div className="row">
              <span className="muted">{plural(total, "problem")}. A wasted call may count under more than one.</span>
              <span className="push order">
                <Choice
                  label="Sort"
                  any="Most runs"
                  options={[["cost", "Most wasted"]]}
                  value={params.orderBy}
                  onChange={(orderBy) => view.change({ orderBy })}
                />
              </span>
            </div>
            {problems.map((problem) => (
              <ProblemCard
                key={`${problem.kind}:${problem.title}`}
                problem={problem}
                ofRuns={runs}
                calendar={calendar}
                filters={view.filters}
              />
            ))}
            <Pager view={view} hasMore={goesOn(view, total)} />
          </>
        );
      }}
    </FilteredPage>
  );
}
