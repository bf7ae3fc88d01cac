import { formatCost, formatCount, formatDuration, formatTokens, formatUsd } from "@runtape/analysis";
import type { Span } from "@runtape/core";
import type { SpanView } from "../../src/views/span-view.ts";
import type { TimelineRow } from "../../src/views/timeline.ts";
import { Bounded } from "../ui/bounded.tsx";
import { Facts } from "../ui/facts.tsx";
import { InlineText, PlainText } from "../ui/formatted-text.tsx";
import { KINDS } from "../ui/kinds.ts";
import { Badge, Status } from "../ui/status.tsx";
import { Value } from "../ui/value.tsx";

/** A call's name, figures and error. `row` has the totals of the calls inside it. */
export function SpanSummary({ view, row }: { view: SpanView; row: TimelineRow | undefined }) {
  const { span } = view;
  return (
    <>
      <Heading view={view} />
      <SpanFacts span={span} row={row} />
      {span.error && <ErrorNotice key={span.id} span={span} />}
    </>
  );
}

function Heading({ view: { span, outcome } }: { view: SpanView }) {
  const { Icon, tone } = KINDS[span.kind];
  return (
    <div className="row wrap heading">
      <Icon className="toned" data-tone={tone} />
      <h2>
        <InlineText text={span.name} />
      </h2>
      {outcome !== "ok" && <Status outcome={outcome} />}
      {(["replayed", "cached", "inferred"] as const).map((mark) => span[mark] && <Badge key={mark}>{mark}</Badge>)}
      {span.turn > 0 && <span className="muted">turn {span.turn}</span>}
    </div>
  );
}

function SpanFacts({ span, row }: { span: Span; row: TimelineRow | undefined }) {
  const { usage, attempt = 1 } = span;
  const totals = row && row.inside > 0 && row.totals.modelCalls > 0 ? row.totals : undefined;
  const known = (value: number | null | undefined, format: (value: number) => string) =>
    value == null ? null : format(value);
  return (
    <Facts
      facts={[
        ["Time", known(span.durationMs, formatDuration)],
        ["First token", known(span.firstTokenMs, formatDuration)],
        ["Input", known(usage?.inputTokens, formatCount)],
        ["Cache read", known(usage?.cacheReadTokens || null, formatCount)],
        ["Cache write", known(usage?.cacheWriteTokens || null, formatCount)],
        ["Output", known(usage?.outputTokens, formatCount)],
        ["Reasoning", known(usage?.reasoningTokens || null, formatCount)],
        ["Cost", known(span.costUsd, formatUsd)],
        ["Model calls", known(totals?.modelCalls, formatCount)],
        ["Total tokens", known(totals?.tokens, formatTokens)],
        ["Total cost", totals && formatCost(totals)],
        ["Attempt", attempt > 1 ? attempt : null],
        ["Finish", span.finishReason],
      ]}
    />
  );
}

function ErrorNotice({ span: { error, status } }: { span: Span }) {
  const message = error?.message ?? "";
  const title =
    status === "blocked" ? "Refused before it began" : [error?.name, error?.status].filter(Boolean).join(" ");
  return (
    <div className="notice" data-tone={status === "blocked" ? "stop" : "bad"}>
      <strong>
        <InlineText text={title} />
      </strong>
      <Bounded text={message}>
        <PlainText text={message} />
      </Bounded>
      {error?.stack && status !== "blocked" && (
        <details>
          <summary className="muted">Stack trace</summary>
          <Value value={error.stack} />
        </details>
      )}
    </div>
  );
}
