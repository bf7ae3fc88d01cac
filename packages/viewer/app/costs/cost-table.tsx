import { formatCost, formatCount, formatTokens } from "@runtape/analysis";
import type { CostRow } from "@runtape/duckdb";
import { parseISO } from "date-fns";
import { links, type Params } from "../data/route.ts";
import { between, formatDay } from "../filters/period.ts";
import { InlineText } from "../ui/formatted-text.tsx";
import { ListTable, unitOf, type Column } from "../ui/list-table.tsx";
import { CostBar } from "./cost-bar.tsx";

const FIGURES: Omit<Column<CostRow>, "kind">[] = [
  { label: "Cost", cell: formatCost },
  { label: "Runs", cell: ({ runs }) => formatCount(runs), unit: ({ runs }) => unitOf(runs, "run") },
  {
    label: "Per run",
    cell: (row) => formatCost({ ...row, costUsd: row.costUsd && row.costUsd / row.runs }),
    unit: () => "per run",
  },
  { label: "Calls", cell: ({ calls }) => formatCount(calls), unit: ({ calls }) => unitOf(calls, "call") },
  { label: "Tokens in", cell: ({ inputTokens }) => formatTokens(inputTokens), unit: () => "tokens in" },
  { label: "Tokens out", cell: ({ outputTokens }) => formatTokens(outputTokens), unit: () => "tokens out" },
];

export function CostTable({ by, rows, filters }: { by: string; rows: CostRow[]; filters: Params }) {
  const dearest = Math.max(...rows.map(({ costUsd }) => costUsd ?? 0));
  const columns: Column<CostRow>[] = [
    { label: by, kind: "name", cell: ({ key }) => <Key by={by} value={key} filters={filters} /> },
    { label: "Relative cost", kind: "story", cell: ({ costUsd }) => <CostBar costUsd={costUsd} dearest={dearest} /> },
    ...FIGURES.map((figure): Column<CostRow> => ({ ...figure, kind: "number" })),
  ];
  return (
    <section className="card" aria-label={`Split by ${by}`}>
      <ListTable className="cost-table" columns={columns} rows={rows} keyOf={({ key }) => JSON.stringify(key)} />
    </section>
  );
}

function Key({ by, value, filters }: { by: string; value: string | null; filters: Params }) {
  if (!value) return <span className="muted">{value === null ? `No ${by}` : "(empty)"}</span>;
  const ownRuns = links.runs({ ...filters, ...(by === "day" ? between(value, value) : { [by]: value }) });
  return (
    <a className="row-link" href={by === "conversation" ? links.conversation(value) : ownRuns}>
      <InlineText text={by === "day" ? formatDay(parseISO(value)) : value} />
    </a>
  );
}
