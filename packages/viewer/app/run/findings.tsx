import {
  formatCost,
  formatCount,
  formatDuration,
  formatTokens,
  formatWaste,
  isProblem,
  NO_MODEL_CALL,
  shortVerdict,
  textOf,
  totalTokens,
  type Explanation,
} from "@runtape/analysis";
import type { RunSummary } from "@runtape/core";
import { useState } from "react";
import { hasMatch } from "../../src/views/phrase.ts";
import { useDuration } from "../data/use-duration.ts";
import { Facts } from "../ui/facts.tsx";
import { InlineText } from "../ui/formatted-text.tsx";
import { useSought } from "../ui/marking.tsx";
import { OUTCOMES } from "../ui/status.tsx";
import { FindingView } from "./finding.tsx";

const FIRST_FINDINGS = 5;

interface FindingsProps {
  run: RunSummary;
  explanation: Explanation;
  linkTo: (spanId: string) => string;
}

export function Findings({ run, explanation, linkTo }: FindingsProps) {
  const { verdict, findings, wastedUsd, notes } = explanation;
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? findings : findings.slice(0, FIRST_FINDINGS);
  const isInDoubt = findings.some(isProblem) || notes.includes(NO_MODEL_CALL);
  const tone = run.status === "completed" && isInDoubt ? "warn" : OUTCOMES[run.status].tone;
  const wasted = formatWaste({ wastedUsd, estimated: findings.some(({ estimated }) => estimated) });
  const { turns, billed } = run.totals;
  const durationMs = useDuration(run);
  const sought = useSought();
  return (
    <section className="card verdict" data-tone={tone} aria-label="Verdict">
      <header className="stack">
        <h2>
          <InlineText text={verdict} />
        </h2>
        <Facts
          facts={[
            ["Cost", formatCost(billed)],
            ["Wasted", wasted ? <span className={tone === "good" ? undefined : "toned"}>{wasted}</span> : null],
            ["Turns", formatCount(turns)],
            ["Tokens", formatTokens(totalTokens(billed))],
            [
              "Duration",
              durationMs === null ? null : formatDuration(durationMs) + (run.status === "running" ? " so far" : ""),
            ],
          ]}
        />
      </header>
      {shown.map((finding, index) => (
        <FindingView key={index} linkTo={linkTo} finding={finding} startsOpen={index === 0 && isProblem(finding)} />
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
        <details className="aside" open={hasMatch(textOf(run.metadata), sought)}>
          <summary className="muted">Metadata</summary>
          <Facts
            facts={Object.entries(run.metadata).map(([name, value]) => [
              name,
              <InlineText key={name} text={textOf(value)} />,
            ])}
          />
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

export function FindingsToCome({ run }: { run: RunSummary }) {
  return (
    <section className="card verdict" data-tone="plain" aria-label="Verdict" aria-busy="true">
      <header>
        <h2>{shortVerdict(run)}</h2>
      </header>
      <p className="muted aside">Looking for findings…</p>
    </section>
  );
}
