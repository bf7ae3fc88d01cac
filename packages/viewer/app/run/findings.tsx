import {
  formatCost,
  formatCount,
  formatDuration,
  formatTokens,
  formatTurns,
  formatWaste,
  textOf,
  totalTokens,
  type Explanation,
  type Finding,
  type FindingKind,
} from "@runtape/analysis";
import type { RunSummary } from "@runtape/core";
import {
  CircleX,
  DatabaseZap,
  History,
  OctagonX,
  Repeat,
  Scissors,
  TrendingUp,
  Undo2,
  Zap,
  type LucideIcon,
} from "lucide-react";
import { useState } from "react";
import { links } from "../data/route.ts";
import { DifferenceView } from "../ui/difference.tsx";
import { Facts } from "../ui/facts.tsx";
import { OUTCOMES } from "../ui/status.tsx";

const ICONS: Record<FindingKind, LucideIcon> = {
  loop: Repeat,
  failing_tool: CircleX,
  stale_context: History,
  context_growth: TrendingUp,
  discarded_attempts: Undo2,
  truncated_output: Scissors,
  cache_miss: DatabaseZap,
  limit: OctagonX,
  crash: Zap,
};
const FIRST_FINDINGS = 4;

export function Findings({ run, explanation }: { run: RunSummary; explanation: Explanation }) {
  const { verdict, findings, wastedUsd, notes } = explanation;
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? findings : findings.slice(0, FIRST_FINDINGS);
  const tone = run.status === "completed" && findings.length > 0 ? "warn" : OUTCOMES[run.status].tone;
  const wasted = formatWaste({ wastedUsd, ...(findings.find(({ estimated }) => estimated) && { estimated: true }) });
  const { turns, billed } = run.totals;
  return (
    <section className="card verdict" data-tone={tone} aria-label="Verdict">
      <header className="stack">
        <h2>{verdict}</h2>
        <Facts
          facts={[
            ["Cost", formatCost(billed)],
            ["Wasted", wasted ? <span className="toned">{wasted}</span> : null],
            ["Turns", formatCount(turns)],
            ["Tokens", formatTokens(totalTokens(billed))],
            ["Duration", run.durationMs === null ? null : formatDuration(run.durationMs)],
          ]}
        />
      </header>
      {shown.map((finding, index) => (
        <FindingView key={index} runId={run.id} finding={finding} />
      ))}
      {shown.length < findings.length && (
        <button className="link aside" onClick={() => setShowsAll(true)}>
          Show all {findings.length} findings
        </button>
      )}
      {notes.map((note) => (
        <p key={note} className="muted aside">
          {note}
        </p>
      ))}
      {Object.keys(run.metadata).length > 0 && (
        <details className="aside">
          <summary className="muted">Metadata</summary>
          <Facts facts={Object.entries(run.metadata).map(([name, value]) => [name, textOf(value)])} />
        </details>
      )}
      {run.status === "failed" && run.error?.stack && (
        <details className="aside">
          <summary className="muted">Stack trace</summary>
          <pre className="code">{run.error.stack}</pre>
        </details>
      )}
    </section>
  );
}

function FindingView({ runId, finding }: { runId: string; finding: Finding }) {
  const { kind, title, message, advice, turn, lastTurn, wastedUsd, spanIds, change } = finding;
  const Icon = ICONS[kind];
  const turns = formatTurns(turn, lastTurn);
  return (
    <article className="finding">
      <Icon className="toned" />
      <div>
        <div className="row wrap">
          <h3>{title}</h3>
          {spanIds[0] && (
            <a className="link" href={links.span(runId, spanIds[0])}>
              {turns}
            </a>
          )}
          {Boolean(wastedUsd) && <span className="push number toned">{formatWaste(finding)} wasted</span>}
        </div>
        <p>
          {message} <span className="muted">{advice}</span>
        </p>
        {change && <DifferenceView difference={change} labels={["Before", "After"]} />}
      </div>
    </article>
  );
}
