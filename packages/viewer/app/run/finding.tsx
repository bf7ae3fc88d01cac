import { formatTurns, formatWaste, type Difference, type Finding, type FindingKind } from "@runtape/analysis";
import {
  ChevronDown,
  ChevronRight,
  CircleX,
  DatabaseZap,
  History,
  MessageCircleWarning,
  OctagonX,
  Repeat,
  Scissors,
  TrendingUp,
  Undo2,
  Zap,
  type LucideIcon,
} from "lucide-react";
import { useState } from "react";
import { InlineText } from "../ui/formatted-text.tsx";
import { directionOf } from "../ui/text/direction.ts";

const ICONS: Record<FindingKind, LucideIcon> = {
  loop: Repeat,
  failing_tool: CircleX,
  failing_check: CircleX,
  unused_tools: MessageCircleWarning,
  unbacked_claim: MessageCircleWarning,
  unstated_amount: MessageCircleWarning,
  repeated_action: Repeat,
  no_answer: Scissors,
  repeated_correction: Undo2,
  unusual_size: TrendingUp,
  stale_context: History,
  context_growth: TrendingUp,
  discarded_attempts: Undo2,
  truncated_output: Scissors,
  cache_miss: DatabaseZap,
  limit: OctagonX,
  crash: Zap,
};

interface FindingProps {
  finding: Finding;
  startsOpen: boolean;
  linkTo: (spanId: string) => string;
}

export function FindingView({ finding, startsOpen, linkTo }: FindingProps) {
  const { kind, severity, title, message, advice, turn, lastTurn, spanIds, change } = finding;
  const [isOpen, setOpen] = useState(startsOpen);
  const Icon = ICONS[kind];
  const waste = formatWaste(finding);
  return (
    <article className="finding" data-tone={severity === "remark" ? "plain" : undefined}>
      <Icon className="toned" />
      <div>
        <div className="row wrap">
          <h3>
            {spanIds[0] ? (
              <a href={linkTo(spanIds[0])} onClick={() => setOpen(true)}>
                {title}
              </a>
            ) : (
              title
            )}
          </h3>
          {severity === "remark" && <span className="muted">remark</span>}
          {spanIds[0] && (
            <a className="link" href={linkTo(spanIds[0])}>
              {formatTurns(turn, lastTurn)}
            </a>
          )}
          {waste && <span className="push number toned">{waste} wasted</span>}
        </div>
        {isOpen && (
          <>
            <p>
              <InlineText text={message} />
            </p>
            {change && <Change difference={change} />}
            <p className="muted">{advice}</p>
          </>
        )}
      </div>
      <button
        className="toggle muted"
        aria-label={`Details: ${title}`}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? <ChevronDown /> : <ChevronRight />}
      </button>
    </article>
  );
}

function Change({ difference: { where, before, after } }: { difference: Difference }) {
  return (
    <div className="difference">
      <p className="label">{where}</p>
      <span className="label">Before</span>
      <pre data-tone="bad" dir={directionOf(before)}>
        {before}
      </pre>
      <span className="label">After</span>
      <pre data-tone="good" dir={directionOf(after)}>
        {after}
      </pre>
    </div>
  );
}
