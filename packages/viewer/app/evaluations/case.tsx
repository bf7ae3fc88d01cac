import { formatCost, plural, shortId } from "@runtape/analysis";
import type { RunSummary } from "@runtape/core";
import { Columns2 } from "lucide-react";
import type { Trial } from "../../src/across/evaluations.ts";
import { links } from "../data/route.ts";
import { ConversationLink, RunLink } from "../runs/ids.tsx";
import { ScoreBadges } from "../runs/score-badges.tsx";
import { FormattedText, InlineText, PlainText } from "../ui/formatted-text.tsx";
import { Badge } from "../ui/status.tsx";
import { TONES } from "./outcomes.tsx";

/** One trial of a case, beside its recording. */
export function Case({
  trial: { name, trial, outcome, run, recording },
  isRepeated,
}: {
  trial: Trial;
  isRepeated: boolean;
}) {
  const reasons = run.scores.find((score) => score.name === "outcome")?.comment;
  const question = (recording ?? run).input;
  return (
    <article className="card case">
      <header className="stack">
        <div className="row wrap">
          <Badge tone={TONES[outcome]}>{outcome}</Badge>
          <h2 className="prose">
            <InlineText text={name === run.replayOf ? shortId(name) : name} />
          </h2>
          {isRepeated && <span className="muted">trial {trial}</span>}
          {recording && (
            <a className="button push" href={links.compare(recording.id, run.id)}>
              <Columns2 /> Compare
            </a>
          )}
        </div>
        {question && (
          <div className="case-text" tabIndex={0}>
            <PlainText text={question} />
          </div>
        )}
        {reasons && (
          <div className="notice" data-tone={TONES[outcome]}>
            <PlainText text={reasons} />
          </div>
        )}
      </header>
      {recording ? (
        <Side title="Recording" run={recording} />
      ) : (
        <div className="stack case-side">
          <h3>Recording</h3>
          <p className="muted">
            Run <code>{shortId(run.replayOf ?? "")}</code> is not in this store. Add its case file with{" "}
            <code>npx runtape import</code>.
          </p>
        </div>
      )}
      <Side title="Now" run={run} />
    </article>
  );
}

function Side({ title, run }: { title: string; run: RunSummary }) {
  return (
    <div className="stack case-side">
      <div className="row wrap">
        <h3>{title}</h3>
        <RunLink id={run.id} />
        <span className="muted">
          {plural(run.totals.turns, "turn")} · {formatCost(run.totals.billed)}
        </span>
        {run.conversationId && <ConversationLink id={run.conversationId} />}
        <ScoreBadges scores={run.scores.filter(({ name }) => name !== "outcome")} />
      </div>
      {run.output ? (
        <div className="case-text" tabIndex={0}>
          <FormattedText text={run.output} />
        </div>
      ) : (
        <p className="muted">No answer was recorded.</p>
      )}
    </div>
  );
}
