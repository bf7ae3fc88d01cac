import { formatScore, shortId } from "@runtape/analysis";
import type { Score } from "@runtape/core";
import { useMutation } from "@tanstack/react-query";
import { Columns2, Download, GitFork, Square } from "lucide-react";
import type { ShownRun } from "../../src/views/shown-run.ts";
import { links } from "../data/route.ts";
import { apiUrl, ask } from "../data/server.ts";
import { isLive } from "../data/source.ts";
import { InlineText } from "../ui/formatted-text.tsx";
import { Problem } from "../ui/loaded.tsx";
import { PageHeading } from "../ui/page-heading.tsx";
import { Badge, Status } from "../ui/status.tsx";
import { formatMoment } from "../ui/time.ts";
import { Origin } from "./origin.tsx";

export function RunHeader({ run }: { run: ShownRun }) {
  const stop = useMutation({ mutationFn: () => ask(`/runs/${run.id}/stop`, { method: "POST" }) });
  const isStopping = stop.isPending || stop.isSuccess;
  const canStop = isLive && run.status === "running";
  return (
    <header className="run-header">
      <div className="row wrap">
        <PageHeading title={run.name}>
          <InlineText text={run.name || "(no name)"} />
        </PageHeading>
        <Status outcome={run.status} />
        {isLive && (
          <div className="push row wrap">
            <a className="button" href={run.replayOf ? links.compare(run.replayOf, run.id) : links.compare(run.id)}>
              {run.replayOf ? (
                <>
                  <GitFork /> Compare with original
                </>
              ) : (
                <>
                  <Columns2 /> Compare
                </>
              )}
            </a>
            <a className="button" href={apiUrl(`/runs/${run.id}/export`)} download={`runtape-${shortId(run.id)}.html`}>
              <Download /> Export
            </a>
            {canStop && (
              <button
                className="button"
                data-tone="bad"
                aria-describedby="stop-note"
                disabled={isStopping}
                onClick={() => stop.mutate()}
              >
                <Square fill="currentColor" /> {isStopping ? "Stopping…" : "Stop this run"}
              </button>
            )}
          </div>
        )}
      </div>
      <Origin run={run} />
      {run.input && (
        <p className="question">
          <InlineText text={run.input} />
        </p>
      )}
      {run.scores.length > 0 && (
        <ul className="row wrap scores" aria-label="Scores">
          {run.scores.map((score) => (
            <ScoreView key={score.name} runId={run.id} score={score} />
          ))}
        </ul>
      )}
      {canStop && (
        <p id="stop-note" className="muted">
          Stop ends this run only. It does not end the program, its other runs or those that it starts later.
        </p>
      )}
      {stop.error && <Problem error={stop.error} />}
    </header>
  );
}

function ScoreView({ runId, score }: { runId: string; score: Score }) {
  const { comment, spanId, at } = score;
  return (
    <li className="row wrap" title={formatMoment(at)}>
      <Badge>
        <InlineText text={formatScore(score)} />
      </Badge>
      {comment && <InlineText text={comment} />}
      {spanId && (
        <a className="link" href={links.span(runId, spanId)}>
          its call
        </a>
      )}
    </li>
  );
}
