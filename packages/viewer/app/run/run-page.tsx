import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { RunView } from "../../src/views/run-view.ts";
import { links, replaceRoute } from "../data/route.ts";
import { isLive, source } from "../data/source.ts";
import { Inspector } from "../span/inspector.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Findings } from "./findings.tsx";
import { Matches } from "./matches.tsx";
import { RunHeader } from "./run-header.tsx";
import { TurnPlots } from "./turn-plots.tsx";
import { Timeline } from "./timeline.tsx";

/** A continuation or a retry can reopen a run for this long after its end. */
const REOPENS_WITHIN_MS = 600_000;

function refreshInterval(view: RunView | undefined): number | false {
  if (!view || !isLive) return false;
  const { status, startedAt, durationMs } = view.run;
  if (status === "running") return 1000;
  return Date.now() - Date.parse(startedAt) - (durationMs ?? 0) < REOPENS_WITHIN_MS && 5000;
}

interface RunPageProps {
  runId: string;
  spanId: string | undefined;
  /** The search that led here. It stays while the reader goes from span to span. */
  find?: string | null;
}

export function RunPage({ runId, spanId, find }: RunPageProps) {
  const [searched] = useState(find);
  const query = useQuery({
    queryKey: ["run", runId],
    queryFn: () => source.run(runId),
    refetchInterval: ({ state }) => refreshInterval(state.data),
  });
  return (
    <main className={query.data ? "run-page" : "page"}>
      <Loaded query={query}>{(view) => <RunContent view={view} spanId={spanId} find={searched} />}</Loaded>
    </main>
  );
}

/** Where the trouble began, or else the last model call, whose prompt holds the whole conversation. */
function mostTellingSpan({ explanation, turns, timeline }: RunView): string | undefined {
  const [first] = explanation.findings;
  // The model call that goes round a loop again shows the call, its result and the repeat at once.
  const again = first?.kind === "loop" ? turns.find(({ turn }) => turn > first.turn)?.spanId : undefined;
  return again ?? first?.spanIds[0] ?? turns.at(-1)?.spanId ?? timeline[0]?.id;
}

function RunContent({ view, spanId, find }: Omit<RunPageProps, "runId"> & { view: RunView }) {
  const { run, explanation, turns, timeline } = view;
  const shownId = spanId ?? mostTellingSpan(view);
  const select = (id: string): void => replaceRoute(links.span(run.id, id));
  return (
    <>
      <title>{`${run.name} · runtape`}</title>
      <div className="run-main stack">
        <RunHeader run={run} />
        <Findings run={run} explanation={explanation} />
        {find && <Matches runId={run.id} text={find} />}
        <TurnPlots run={run} turns={turns} onSelect={select} />
        <Timeline view={view} shownId={shownId} chosenId={spanId} onSelect={select} />
      </div>
      <Inspector
        run={run}
        spanId={shownId}
        outcome={timeline.find((row) => row.id === shownId)?.outcome}
        isChosen={spanId !== undefined}
      />
    </>
  );
}
