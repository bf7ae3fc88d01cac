import { isProblem } from "@runtape/analysis";
import { useRef } from "react";
import { bestHit } from "../../src/views/run-search.ts";
import type { RunView } from "../../src/views/run-view.ts";
import { links, replaceRoute } from "../data/route.ts";
import { Inspector } from "../span/inspector.tsx";
import { PaneHandle } from "../span/pane-handle.tsx";
import { Loaded, Problem } from "../ui/loaded.tsx";
import { Marking } from "../ui/marking.tsx";
import { SearchField } from "../ui/search-field.tsx";
import { Findings, FindingsToCome } from "./findings.tsx";
import { Matches, MatchStepper } from "./matches.tsx";
import { RunHeader } from "./run-header.tsx";
import { Timeline } from "./timeline.tsx";
import { TurnPlots } from "./turn-plots.tsx";
import { useMatchCursor } from "./use-match-cursor.ts";
import { useRunSearch } from "./use-run-search.ts";
import { useRunView } from "./use-run-view.ts";
import { useSelection } from "./use-selection.ts";

interface RunPageProps {
  runId: string;
  spanId: string | undefined;
  /** What to look for in the run. Empty for nothing. */
  find: string;
}

export function RunPage({ runId, ...place }: RunPageProps) {
  const query = useRunView(runId);
  return (
    <main className={query.data ? "run-page" : "page"}>
      <Loaded query={query}>{(view) => <RunContent view={view} {...place} />}</Loaded>
    </main>
  );
}

/** Where the trouble began, or else the last model call, whose prompt holds the whole conversation. */
function mostTellingSpan({ explanation, turns, timeline }: RunView): string | undefined {
  if (!explanation) return undefined;
  const first = explanation.findings.find(isProblem);
  // The model call that goes round a loop again shows the call, its result and the repeat at once.
  const again = first?.kind === "loop" ? turns.find(({ turn }) => turn > first.turn)?.spanId : undefined;
  return again ?? first?.spanIds[0] ?? turns.at(-1)?.spanId ?? timeline[0]?.id;
}

function RunContent({ view, spanId, find }: Omit<RunPageProps, "runId"> & { view: RunView }) {
  const { run, explanation, turns, timeline } = view;
  const pane = useRef<HTMLElement>(null);
  const { linkTo, select, close } = useSelection(run.id, spanId, find, pane);
  const { search, error } = useRunSearch(view, find);
  const hits = search?.hits ?? [];
  const shownId = spanId ?? bestHit(hits)?.spanId ?? mostTellingSpan(view);
  const cursor = useMatchCursor(pane, hits, shownId, select);
  const onSearch = (text: string): void =>
    replaceRoute(!text && spanId ? links.span(run.id, spanId) : links.run(run.id, text));

  return (
    <Marking phrases={search?.phrases ?? []}>
      <div className="run-main stack">
        <RunHeader run={run} />
        <div
          className="run-search"
          onKeyDown={({ key, shiftKey }) => key === "Enter" && cursor.step(shiftKey ? -1 : 1)}
        >
          <SearchField text={find} onSearch={onSearch} placeholder="Search this run’s messages, results and errors" />
        </div>
        {error && <Problem error={error} />}
        {search && <Matches search={search} shownId={shownId} linkTo={linkTo} />}
        {explanation ? <Findings run={run} explanation={explanation} linkTo={linkTo} /> : <FindingsToCome run={run} />}
        <TurnPlots run={run} turns={turns} onSelect={select} />
        {/* Findings that come late push the timeline down, so it has to find the chosen span again. */}
        <Timeline
          key={String(explanation === null)}
          view={view}
          shownId={shownId}
          chosenId={spanId}
          followsLinks={!find}
          onSelect={select}
        />
      </div>
      <PaneHandle />
      <Inspector
        ref={pane}
        run={run}
        spanId={shownId}
        row={timeline.find((row) => row.id === shownId)}
        isChosen={spanId !== undefined}
        linkTo={linkTo}
        onClose={close}
        onDrawn={cursor.start}
      >
        {hits.length > 0 && <MatchStepper cursor={cursor} />}
      </Inspector>
    </Marking>
  );
}
