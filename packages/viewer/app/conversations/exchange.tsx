import { contentNote, formatCost, formatDuration } from "@runtape/analysis";
import type { ChatExchange, Said } from "../../src/across/conversation.ts";
import { useDuration } from "../data/use-duration.ts";
import { RunLink } from "../runs/ids.tsx";
import { ScoreBadges } from "../runs/score-badges.tsx";
import { FormattedText, InlineText, PlainText } from "../ui/formatted-text.tsx";
import { Badge, ProblemSign, Status } from "../ui/status.tsx";
import { formatMoment } from "../ui/time.ts";
import { Feedback, isThumb } from "./feedback.tsx";

/** One run of a chat: what was said, and under its last answer the run's figures, verdict and thumbs. */
export function Exchange({ exchange, isAskedAbove }: { exchange: ChatExchange; isAskedAbove: boolean }) {
  const { id, input, output, between, status, startedAt, scores, verdict, hasProblem, isShared } = exchange;
  const durationMs = useDuration(exchange);
  return (
    <article className="stack exchange">
      <time className="label" dateTime={startedAt}>
        {formatMoment(startedAt)}
      </time>
      {input && !isAskedAbove && <Bubble said={{ role: "user", text: input }} />}
      {between.map((said, at) => (
        <Bubble key={at} said={said} />
      ))}
      <div className="card answer">
        <div className="answer-text">
          {output ? <FormattedText text={output} /> : <p className="muted">{whyNoAnswer(exchange)}</p>}
        </div>
        <footer className="stack">
          <div className="row wrap">
            <span className="muted">Run</span> <RunLink id={id} />
            {status !== "completed" && <Status outcome={status} />}
            {exchange.replayOf && <Badge>replay</Badge>}
            <span className="number">{formatCost(exchange.totals.billed)}</span>
            <span className="number muted">{formatDuration(durationMs)}</span>
            <ScoreBadges scores={scores.filter((score) => !isThumb(score))} />
          </div>
          <p className={hasProblem ? "exchange-verdict" : "exchange-verdict muted"}>
            {hasProblem && <ProblemSign />}
            <InlineText text={verdict} />
          </p>
          {!isShared && <Feedback runId={id} scores={scores} />}
        </footer>
      </div>
    </article>
  );
}

function whyNoAnswer({ isShared, status, content }: ChatExchange): string {
  if (isShared)
    return "This run served other conversations too, so its cost is not in the total. Open it to read its parts.";
  if (status === "running") return "No answer yet.";
  return (content === "none" && contentNote({ content })) || "No answer was recorded.";
}

function Bubble({ said: { role, text } }: { said: Said }) {
  return role === "user" ? (
    <div className="asked">
      <PlainText text={text} />
    </div>
  ) : (
    <div className="card answer answer-text">
      <FormattedText text={text} />
    </div>
  );
}
