import { formatCount, formatDuration, formatUsd } from "@runtape/analysis";
import type { RunSummary, Span } from "@runtape/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import type { SpanView } from "../../src/views/span-view.ts";
import { useKeys } from "../data/keys.ts";
import { links, replaceRoute } from "../data/route.ts";
import { source } from "../data/source.ts";
import { Facts } from "../ui/facts.tsx";
import { KINDS } from "../ui/kinds.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Badge, Status } from "../ui/status.tsx";
import { Text, Value } from "../ui/value.tsx";
import { Payloads, type TabName } from "./payloads.tsx";

interface InspectorProps {
  run: RunSummary;
  spanId: string | undefined;
  /** As the timeline knows it. The span is read again when this changes. */
  outcome: string | undefined;
  /** On a narrow screen the inspector covers the page, so it shows only a span that the reader chose. */
  isChosen: boolean;
}

export function Inspector({ run, spanId, outcome, isChosen }: InspectorProps) {
  const query = useQuery({
    queryKey: ["span", run.id, spanId, outcome],
    queryFn: ({ signal }) => source.span(run.id, spanId ?? "", signal),
    enabled: spanId !== undefined,
    placeholderData: keepPreviousData,
    structuralSharing: false,
  });
  const [tab, setTab] = useState<TabName>();
  const close = (): void => replaceRoute(links.run(run.id));
  useKeys({ Escape: close });

  return (
    <section
      key={query.data?.span.id}
      className="inspector stack"
      aria-label="Selected call"
      data-chosen={isChosen}
      tabIndex={0}
    >
      <button className="button quiet close" aria-label="Close" onClick={close}>
        <X />
      </button>
      {!spanId && <p className="placeholder">No call is selected.</p>}
      {spanId && (
        <Loaded query={query}>
          {(view) => (
            <>
              <Heading view={view} />
              <SpanFacts span={view.span} />
              {view.span.error && <ErrorNotice span={view.span} />}
              {run.content && (
                <p className="notice" data-tone="plain">
                  This run was recorded with{" "}
                  {run.content === "none" ? "no content" : "previews in place of its content"}.
                </p>
              )}
              <Payloads view={view} tab={tab} onTab={setTab} />
            </>
          )}
        </Loaded>
      )}
    </section>
  );
}

function Heading({ view: { span, outcome } }: { view: SpanView }) {
  const { Icon, tone } = KINDS[span.kind];
  return (
    <div className="row wrap heading">
      <Icon className="toned" data-tone={tone} />
      <h2 className="clip">{span.name}</h2>
      {outcome !== "ok" && <Status outcome={outcome} />}
      {(["replayed", "cached", "inferred"] as const).map((mark) => span[mark] && <Badge key={mark}>{mark}</Badge>)}
      {span.turn > 0 && <span className="muted">turn {span.turn}</span>}
    </div>
  );
}

function SpanFacts({ span }: { span: Span }) {
  const { usage, attempt = 1 } = span;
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
        ["Attempt", attempt > 1 ? attempt : null],
        ["Finish", span.finishReason],
      ]}
    />
  );
}

function ErrorNotice({ span: { error, status } }: { span: Span }) {
  return (
    <div className="notice" data-tone={status === "blocked" ? "stop" : "bad"}>
      <strong>
        {status === "blocked" ? "Refused before it began" : [error?.name, error?.status].filter(Boolean).join(" ")}
      </strong>
      <Text text={error?.message ?? ""} />
      {error?.stack && status !== "blocked" && (
        <details>
          <summary className="muted">Stack trace</summary>
          <Value value={error.stack} first={4000} />
        </details>
      )}
    </div>
  );
}
