import { excerpt, shortId, type RunDiff } from "@runtape/analysis";
import type { RunSummary } from "@runtape/core";
import { useQuery } from "@tanstack/react-query";
import { ArrowLeftRight } from "lucide-react";
import { useState } from "react";
import { refreshInterval } from "../data/refresh-interval.ts";
import { links, replaceRoute } from "../data/route.ts";
import { ask } from "../data/server.ts";
import { useRunList } from "../runs/use-run-list.ts";
import { Choice } from "../ui/choice.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { PageHeading } from "../ui/page-heading.tsx";
import { SearchField } from "../ui/search-field.tsx";
import { formatMoment } from "../ui/time.ts";
import { Actions } from "./actions.tsx";
import { Differences } from "./differences.tsx";
import { TurnPairs } from "./turn-pairs.tsx";
import { Verdict } from "./verdict.tsx";

const FIRST_DIFFERENCES = 10;
const QUESTION_LENGTH = 48;

export function ComparePage({ a, b }: { a: string; b: string }) {
  const [count, setCount] = useState(FIRST_DIFFERENCES);
  const diff = useQuery<RunDiff>({
    queryKey: ["diff", a, b, count],
    queryFn: () => ask(`/diff/${encodeURIComponent(a)}/${encodeURIComponent(b)}`, { params: { whole: String(count) } }),
    enabled: Boolean(a && b),
    // More differences of the same two runs are added in place.
    placeholderData: (earlier, query) => (query?.queryKey[1] === a && query.queryKey[2] === b ? earlier : undefined),
    refetchInterval: ({ state: { data } }) => refreshInterval(data?.a, data?.b),
  });
  const [text, setText] = useState("");
  const recent = useRunList({ text }).data?.rows ?? [];
  const runs = [...recent, ...(diff.data ? [diff.data.a, diff.data.b] : [])];
  // A run that is too old for the list is still offered while it is chosen.
  const labels = new Map([
    ...runs.map((run): [string, string] => [run.id, labelOf(run)]),
    ...[a, b].filter((id) => id && !runs.some((run) => run.id === id)).map((id): [string, string] => [id, shortId(id)]),
  ]);
  const choose = (first: string, second: string): void => replaceRoute(links.compare(first, second));

  return (
    <main className="page stack compare-page">
      <div className="row wrap">
        <PageHeading title="Compare two runs" />
        <SearchField text={text} onSearch={setText} placeholder="Search for other runs to choose from" />
      </div>
      <div className="run-choices">
        <Choice label="Run A" any="Choose run A" options={[...labels]} value={a} onChange={(id) => choose(id, b)} />
        <button className="button quiet" aria-label="Swap the runs" onClick={() => choose(b, a)}>
          <ArrowLeftRight />
        </button>
        <Choice label="Run B" any="Choose run B" options={[...labels]} value={b} onChange={(id) => choose(a, id)} />
      </div>
      {a && b ? (
        <Loaded query={diff}>
          {(data) => (
            <>
              <Verdict diff={data} />
              <Actions diff={data} />
              <Differences diff={data} count={count} onMore={() => setCount(count * 4)} />
              <TurnPairs diff={data} />
            </>
          )}
        </Loaded>
      ) : (
        <p className="card placeholder">Choose two runs to see where they part, and what that changed.</p>
      )}
    </main>
  );
}

function labelOf({ name, status, id, startedAt, input }: RunSummary): string {
  const question = input && excerpt(input, QUESTION_LENGTH);
  return [shortId(id), name, question, status, formatMoment(startedAt)].filter(Boolean).join(" · ");
}
