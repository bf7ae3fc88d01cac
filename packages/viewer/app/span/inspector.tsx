import type { RunSummary } from "@runtape/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useEffect, useEffectEvent, useLayoutEffect, type ReactNode, type RefObject } from "react";
import type { TimelineRow } from "../../src/views/timeline.ts";
import { useKeys } from "../data/keys.ts";
import { source } from "../data/source.ts";
import { Loaded } from "../ui/loaded.tsx";
import { useSought } from "../ui/marking.tsx";
import { Payloads } from "./payloads.tsx";
import { SpanSummary } from "./span-summary.tsx";

interface InspectorProps {
  ref: RefObject<HTMLElement | null>;
  run: RunSummary;
  spanId: string | undefined;
  /** As the timeline knows it. The span is read again when its outcome changes. */
  row: TimelineRow | undefined;
  /** On a narrow screen the inspector covers the page, so it shows only a span that the reader chose. */
  isChosen: boolean;
  linkTo: (spanId: string) => string;
  onClose: () => void;
  /** Called when it has drawn another span, or other marks. */
  onDrawn: () => void;
  /** Stays at its top. */
  children: ReactNode;
}

export function Inspector({ ref, run, spanId, row, isChosen, linkTo, onClose, onDrawn, children }: InspectorProps) {
  const query = useQuery({
    queryKey: ["span", run.id, spanId, row?.outcome],
    queryFn: ({ signal }) => source.span(run.id, spanId ?? "", signal),
    enabled: spanId !== undefined,
    placeholderData: keepPreviousData,
    structuralSharing: false,
    refetchOnWindowFocus: false,
  });
  useKeys({ Escape: onClose });
  const drawnId = query.data?.span.id;
  useLayoutEffect(() => {
    ref.current?.scrollTo(0, 0);
  }, [ref, drawnId]);
  const [pattern, announce] = [useSought(), useEffectEvent(onDrawn)];
  useEffect(() => announce(), [drawnId, pattern, isChosen]);

  return (
    <section ref={ref} className="inspector stack" aria-label="Selected call" data-chosen={isChosen} tabIndex={0}>
      <div className="inspector-bar row">
        {children}
        <button className="button quiet close push" aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </div>
      {!spanId && <p className="placeholder">No call is selected.</p>}
      {spanId && (
        <Loaded query={query}>
          {(view) => (
            <>
              <SpanSummary view={view} row={row?.id === drawnId ? row : undefined} />
              {run.content && (
                <p className="notice" data-tone="plain">
                  This run was recorded with{" "}
                  {run.content === "none" ? "no content" : "previews in place of its content"}.
                </p>
              )}
              <Payloads view={view} linkTo={linkTo} />
            </>
          )}
        </Loaded>
      )}
    </section>
  );
}
