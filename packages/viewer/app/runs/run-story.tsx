import { excerpt, shortVerdict } from "@runtape/analysis";
import type { RunSummary } from "@runtape/core";
import { useQuery } from "@tanstack/react-query";
import type { RowDetails, Texts } from "../../src/across/run-list.ts";
import { hasMatch } from "../../src/views/phrase.ts";
import { plainMetadata } from "../../src/views/plain-metadata.ts";
import { ask, KEPT_MS } from "../data/server.ts";
import type { View } from "../filters/view.ts";
import { InlineText } from "../ui/formatted-text.tsx";
import { useSought } from "../ui/marking.tsx";
import { ProblemSign } from "../ui/status.tsx";
import { ScoreBadges } from "./score-badges.tsx";

const MOST_METADATA = 3;

/** Says how the run ended at once, and what went wrong and what a search found as soon as the whole run has been read. */
export function RunStory({ run, view }: { run: RunSummary; view: View }) {
  const text = view.params.text?.trim();
  const { data: { problems = [], texts = run, hit } = {} } = useQuery({
    queryKey: ["row", run.id, run.status, run.totals.turns, text],
    queryFn: ({ signal }) => ask<RowDetails>(`/runs/${run.id}/row`, { params: { text }, signal, priority: "low" }),
    placeholderData: (previous) => previous && { ...previous, hit: null },
    staleTime: Infinity,
    gcTime: KEPT_MS,
  });
  const hasProblems = problems.length > 0;
  const tellsEnding = !hasProblems || run.status === "failed";
  // A status that already says "trouble" needs no second sign.
  const looksFine = run.status === "completed" || run.status === "running";
  return (
    <>
      <div className="row story-head">
        <span className={hasProblems || !looksFine ? "clip" : "clip muted"}>
          {hasProblems && looksFine && <ProblemSign />}
          <InlineText text={[...(tellsEnding ? [shortVerdict(run)] : []), ...problems].join(" · ")} />
        </span>
        <span className="row story-scores">
          <ScoreBadges scores={run.scores} />
        </span>
        <span className="row labels">
          <Metadata run={run} view={view} />
        </span>
      </div>
      <RunTexts input={texts.input} output={texts.output} />
      {hit && (
        <div className="snippet clip">
          <span className="label">
            turn {hit.turn}, {hit.field}
          </span>{" "}
          <InlineText text={hit.snippet} />
        </div>
      )}
    </>
  );
}

/** The start of the question, and of the answer as far as there is room. */
function RunTexts({ input, output }: Texts) {
  if (!input && !output) return null;
  return (
    <div className="run-texts">
      {input && <InlineText className="clip" text={input} />}
      {output && (
        <span className="clip muted">
          → <InlineText text={output} />
        </span>
      )}
    </div>
  );
}

/** A few plain values, those that were searched for first. Each is a filter. */
function Metadata({ run, view }: { run: RunSummary; view: View }) {
  const sought = useSought();
  const isSought = ([, value]: [string, string]): number => Number(hasMatch(value, sought));
  const entries = plainMetadata(run)
    .filter(([, value]) => value !== run.userId && value !== run.conversationId)
    .sort((a, b) => isSought(b) - isSought(a));
  return entries.slice(0, MOST_METADATA).map(([key, value]) => (
    <a
      key={key}
      className="id-link"
      href={view.linkWith({ [`metadata.${key}`]: value })}
      title="Keep only the runs that have this"
    >
      <InlineText text={excerpt(`${key}=${value}`, 60)} />
    </a>
  ));
}
