import { formatCost, formatCount } from "@runtape/analysis";
import type { EvaluationSummary } from "../../src/across/evaluations.ts";
import type { Paged } from "../../src/across/paging.ts";
import { links, type Params } from "../data/route.ts";
import { Nothing } from "../filters/nothing.tsx";
import { Pager } from "../filters/pager.tsx";
import { useLive } from "../filters/use-live.ts";
import { viewOf } from "../filters/view.ts";
import { InlineText } from "../ui/formatted-text.tsx";
import { ListTable, unitOf, type Column } from "../ui/list-table.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { PageHeading } from "../ui/page-heading.tsx";
import { formatMoment } from "../ui/time.ts";
import { Outcomes } from "./outcomes.tsx";

const COLUMNS: Column<EvaluationSummary>[] = [
  {
    label: "Evaluation",
    kind: "name",
    cell: ({ id, name }) => (
      <a className="row-link" href={links.evaluation(id)}>
        <InlineText text={name} /> <code className="muted">{id}</code>
      </a>
    ),
  },
  {
    label: "Outcomes",
    kind: "story",
    cell: ({ outcomes }) => (
      <div className="row wrap">
        <Outcomes outcomes={outcomes} />
      </div>
    ),
  },
  {
    label: "Cases",
    kind: "number",
    cell: ({ cases }) => formatCount(cases),
    unit: ({ cases }) => unitOf(cases, "case"),
  },
  { label: "Agent's cost", kind: "number", cell: formatCost },
  { label: "Started", kind: "number", cell: ({ startedAt }) => formatMoment(startedAt) },
];

export function EvaluationsPage({ params: { page } }: { params: Params }) {
  const view = viewOf(links.evaluations, { page });
  const found = useLive<Paged<EvaluationSummary>>("/evaluations", view.params);
  return (
    <main className="page stack">
      <PageHeading title="Evaluations" />
      <Loaded query={found}>
        {({ rows, hasMore }) =>
          rows.length === 0 ? (
            <Nothing view={view}>
              No evaluations here. <code>npx runtape eval</code> tests a change to your agent against its recorded runs.
            </Nothing>
          ) : (
            <>
              <section className="card" aria-label="Evaluations">
                <ListTable columns={COLUMNS} rows={rows} keyOf={({ id }) => id} />
              </section>
              <Pager view={view} hasMore={hasMore} />
            </>
          )
        }
      </Loaded>
    </main>
  );
}
