import { formatCost, formatCount } from "@runtape/analysis";
import type { ConversationPage, ConversationSummary } from "@runtape/duckdb";
import { links, type Params } from "../data/route.ts";
import { FilteredPage } from "../filters/filtered-page.tsx";
import { Nothing } from "../filters/nothing.tsx";
import { goesOn, Pager } from "../filters/pager.tsx";
import { useLive } from "../filters/use-live.ts";
import { viewOf } from "../filters/view.ts";
import { UserLink } from "../runs/ids.tsx";
import { InlineText } from "../ui/formatted-text.tsx";
import { ListTable, unitOf, type Column } from "../ui/list-table.tsx";
import { Badge } from "../ui/status.tsx";
import { formatMoment } from "../ui/time.ts";

const COLUMNS: Column<ConversationSummary>[] = [
  {
    label: "Conversation",
    kind: "name",
    cell: ({ id }) => (
      <a className="row-link" href={links.conversation(id)}>
        <InlineText text={id} />
      </a>
    ),
  },
  {
    label: "First question",
    kind: "story",
    cell: ({ input, runsWithProblem }) => (
      <div className="row">
        <InlineText className="clip" text={input ?? ""} />
        {runsWithProblem > 0 && <Badge tone="warn">{formatCount(runsWithProblem)} with a problem</Badge>}
      </div>
    ),
  },
  { label: "User", kind: "ids", cell: ({ userId }) => userId && <UserLink id={userId} /> },
  { label: "Runs", kind: "number", cell: ({ runs }) => formatCount(runs), unit: ({ runs }) => unitOf(runs, "run") },
  { label: "Cost", kind: "number", cell: formatCost },
  { label: "Last run", kind: "number", cell: ({ lastAt }) => formatMoment(lastAt) },
];

export function ConversationsPage({ params }: { params: Params }) {
  const view = viewOf(links.conversations, params);
  const found = useLive<ConversationPage>("/conversations", params);
  return (
    <FilteredPage title="Conversations" view={view} query={found}>
      {({ conversations, total }) =>
        conversations.length === 0 ? (
          <Nothing view={view}>
            No run has a conversation id. Give it as in <code>{'recorder.run("chat", { conversationId }, …)'}</code>, or
            as your framework's thread id.
          </Nothing>
        ) : (
          <>
            <section className="card" aria-label="Conversations">
              <ListTable columns={COLUMNS} rows={conversations} keyOf={({ id }) => id} />
            </section>
            <Pager view={view} hasMore={goesOn(view, total)} />
          </>
        )
      }
    </FilteredPage>
  );
}
