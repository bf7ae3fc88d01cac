import { excerpt, formatCost, formatCount, formatDuration, formatTokens, totalTokens } from "@runtape/analysis";
import { useRef } from "react";
import type { ShownRun } from "../../src/views/shown-run.ts";
import { useKeys } from "../data/keys.ts";
import { links } from "../data/route.ts";
import { useDuration } from "../data/use-duration.ts";
import type { View } from "../filters/view.ts";
import { Choice } from "../ui/choice.tsx";
import { InlineText } from "../ui/formatted-text.tsx";
import { ListTable, unitOf, type Column } from "../ui/list-table.tsx";
import { Marking } from "../ui/marking.tsx";
import { Badge, Status } from "../ui/status.tsx";
import { formatMoment } from "../ui/time.ts";
import { ConversationLink, evaluationIdOf, FirstIds, UserLink } from "./ids.tsx";
import { RunStory } from "./run-story.tsx";

const FIGURES: (Omit<Column<ShownRun>, "kind"> & { order: string })[] = [
  {
    label: "Turns",
    order: "turns",
    cell: (run) => formatCount(run.totals.turns),
    unit: (run) => unitOf(run.totals.turns, "turn"),
  },
  {
    label: "Tokens",
    order: "tokens",
    cell: (run) => formatTokens(totalTokens(run.totals.billed)),
    unit: () => "tokens",
  },
  { label: "Cost", order: "costUsd", cell: (run) => formatCost(run.totals.billed) },
  { label: "Duration", order: "durationMs", cell: (run) => <Duration run={run} /> },
  { label: "Started", order: "", cell: (run) => formatMoment(run.startedAt) },
];
const IDS: Column<ShownRun> = {
  label: "User, conversation",
  kind: "ids",
  cell: (run) => hasIds(run) && <Ids run={run} />,
};
const LONGEST_NAME = 200;
/** The links to users, and to conversations, that a batch's row has room for. */
const MOST_IDS = 2;

const hasIds = ({ userIds, conversationIds }: ShownRun): boolean => userIds.length + conversationIds.length > 0;

export function RunTable({ runs, view }: { runs: ShownRun[]; view: View }) {
  const { orderBy = "", text = "" } = view.params;
  const orderWith = (by: string): void => view.change({ orderBy: by });
  const frame = useRef<HTMLElement>(null);
  const moveFocus = (by: number): void => {
    const rows = [...(frame.current?.querySelectorAll<HTMLElement>(".row-link") ?? [])];
    rows[rows.findIndex((link) => link.closest("tr")?.contains(document.activeElement)) + by]?.focus();
  };
  useKeys({ j: () => moveFocus(1), k: () => moveFocus(-1) });

  const columns: Column<ShownRun>[] = [
    { label: "Status", kind: "status", cell: (run) => <Status outcome={run.status} /> },
    { label: "Name", kind: "name", cell: (run) => <Name run={run} find={text.trim()} /> },
    { label: "Verdict", kind: "story", cell: (run) => <RunStory run={run} view={view} /> },
    ...(runs.some(hasIds) ? [IDS] : []),
    ...FIGURES.map(({ order, ...figure }): Column<ShownRun> => ({
      ...figure,
      kind: "number",
      sort: { isActive: order === orderBy, choose: () => orderWith(order) },
    })),
  ];
  const phrase = text.replaceAll('"', "");
  return (
    <section ref={frame} className="card" aria-label="Runs">
      <div className="narrow-sort">
        <Choice
          label="Sort"
          any="Newest first"
          options={FIGURES.filter((it) => it.order).map((it) => [it.order, `By ${it.label.toLowerCase()}`])}
          value={orderBy}
          onChange={orderWith}
        />
      </div>
      <Marking phrases={[phrase, ...phrase.split(/\s+/)]}>
        <ListTable className="run-table" columns={columns} rows={runs} keyOf={({ id }) => id} />
      </Marking>
    </section>
  );
}

function Name({ run, find }: { run: ShownRun; find: string }) {
  const evaluationId = evaluationIdOf(run);
  return (
    <>
      <a className="row-link" href={links.run(run.id, find)}>
        <InlineText text={excerpt(run.name, LONGEST_NAME) || "(no name)"} />
      </a>{" "}
      {evaluationId ? (
        <a className="id-link" href={links.evaluation(evaluationId)}>
          <Badge tone="model">evaluation</Badge>
        </a>
      ) : (
        run.replayOf && <Badge>replay</Badge>
      )}{" "}
      {run.resumes && <Badge>resumed</Badge>}
    </>
  );
}

function Ids({ run }: { run: ShownRun }) {
  return (
    <>
      <FirstIds ids={run.userIds} most={MOST_IDS}>
        {(id) => <UserLink id={id} />}
      </FirstIds>
      <FirstIds ids={run.conversationIds} most={MOST_IDS}>
        {(id) => <ConversationLink id={id} />}
      </FirstIds>
    </>
  );
}

function Duration({ run }: { run: ShownRun }) {
  return formatDuration(useDuration(run));
}
