import { formatCost, plural } from "@runtape/analysis";
import { useState } from "react";
import type { Conversation } from "../../src/across/conversation.ts";
import { links } from "../data/route.ts";
import { useLive } from "../filters/use-live.ts";
import { UserLink } from "../runs/ids.tsx";
import { InlineText } from "../ui/formatted-text.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { PageHeading } from "../ui/page-heading.tsx";
import { Exchange } from "./exchange.tsx";

const RUNS_AT_ONCE = 50;

export function ConversationPage({ id }: { id: string }) {
  const [shown, setShown] = useState(RUNS_AT_ONCE);
  const conversation = useLive<Conversation>("/conversation", { id, shown: String(shown) }, 3000);
  return (
    <main className="page stack chat">
      <PageHeading title={id}>
        <span className="muted">Conversation</span> <InlineText text={id} />
      </PageHeading>
      <Loaded query={conversation}>
        {({ exchanges, runs, users, cost }) => (
          <>
            <nav className="row wrap totals" aria-label="Totals">
              {users.map((user) => (
                <UserLink key={user} id={user} />
              ))}
              <a href={links.runs({ conversation: id })}>{plural(runs, "run")}</a>
              {cost && <a href={links.costs({ conversation: id, by: "agent" })}>{formatCost(cost)}</a>}
              {exchanges.some(({ hasProblem }) => hasProblem) && (
                <a href={links.problems({ conversation: id })}>Its problems</a>
              )}
            </nav>
            {runs > exchanges.length && (
              <button className="button earlier" onClick={() => setShown(shown + RUNS_AT_ONCE)}>
                Show earlier runs ({runs - exchanges.length} more)
              </button>
            )}
            {exchanges.map((exchange, at) => (
              <Exchange
                key={exchange.id}
                exchange={exchange}
                isAskedAbove={Boolean(exchange.resumes) && exchanges[at - 1]?.input === exchange.input}
              />
            ))}
          </>
        )}
      </Loaded>
    </main>
  );
}
