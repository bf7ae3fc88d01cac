import { plural } from "@runtape/analysis";
import { ChevronDown, ChevronUp } from "lucide-react";
import type { RunSearch } from "../../src/views/run-search.ts";
import { InlineText } from "../ui/formatted-text.tsx";
import type { MatchCursor } from "./use-match-cursor.ts";

interface MatchesProps {
  search: RunSearch & { text: string };
  shownId: string | undefined;
  linkTo: (spanId: string) => string;
}

/** The calls that hold what the reader searched for. */
export function Matches({ search: { text, hits, hasMore, phrases }, shownId, linkTo }: MatchesProps) {
  const calls = hits.length === 0 ? "No call" : `${hasMore ? "The first " : ""}${plural(hits.length, "call")}`;
  return (
    <section className="card matches" aria-label="Matches">
      <h2 className="clip" aria-live="polite">
        {calls} with {phrases.length > 1 && "a word of "}“<bdi>{text.trim()}</bdi>”
      </h2>
      <div className="hits">
        {hits.map(({ spanId, turn, name, field, snippet }) => (
          <a key={spanId} className="row" href={linkTo(spanId)} aria-current={spanId === shownId || undefined}>
            <span className="link clip place">
              {[turn > 0 && `turn ${turn}`, name, field].filter(Boolean).join(" · ")}
            </span>
            <span className="clip muted">
              <InlineText text={snippet} />
            </span>
          </a>
        ))}
      </div>
    </section>
  );
}

export function MatchStepper({ cursor: { index, count, step } }: { cursor: MatchCursor }) {
  return (
    <div className="row stepper">
      <span className="muted" role="status">
        {count === 0 ? "No match in this call" : `Match ${index + 1} of ${count} in this call`}
      </span>
      <button className="button quiet" aria-label="Previous match" onClick={() => step(-1)}>
        <ChevronUp />
      </button>
      <button className="button quiet" aria-label="Next match" onClick={() => step(1)}>
        <ChevronDown />
      </button>
    </div>
  );
}
