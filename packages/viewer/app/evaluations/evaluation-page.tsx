import { formatCost, plural } from "@runtape/analysis";
import type { Evaluation } from "../../src/across/evaluations.ts";
import { links, type Params } from "../data/route.ts";
import { Nothing } from "../filters/nothing.tsx";
import { Pager } from "../filters/pager.tsx";
import { useLive } from "../filters/use-live.ts";
import { viewOf } from "../filters/view.ts";
import { InlineText } from "../ui/formatted-text.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { PageHeading } from "../ui/page-heading.tsx";
import { formatMoment } from "../ui/time.ts";
import { Case } from "./case.tsx";
import { Outcomes } from "./outcomes.tsx";

export function EvaluationPage({ id, params: { page } }: { id: string; params: Params }) {
  const view = viewOf((params) => links.evaluation(id, params), { page });
  const evaluation = useLive<Evaluation>("/evaluation", { id, page });
  return (
    <main className="page stack">
      <PageHeading title={`Evaluation ${id}`}>
        <span className="muted">Evaluation</span> <InlineText text={id} />
      </PageHeading>
      <Loaded query={evaluation}>
        {({ summary, rows, hasMore }) => (
          <>
            <div className="row wrap">
              <Outcomes outcomes={summary.outcomes} />
              <span className="muted">
                {plural(summary.cases, "case")}
                {summary.trials > summary.cases && ` in ${plural(summary.trials, "trial")}`} · the agent paid{" "}
                {formatCost(summary)} · {formatMoment(summary.startedAt)}
              </span>
            </div>
            {rows.map((trial) => (
              <Case key={trial.run.id} trial={trial} isRepeated={summary.trials > summary.cases} />
            ))}
            {rows.length === 0 ? (
              <Nothing view={view}>Its runs are no longer in this store.</Nothing>
            ) : (
              <Pager view={view} hasMore={hasMore} />
            )}
          </>
        )}
      </Loaded>
    </main>
  );
}
