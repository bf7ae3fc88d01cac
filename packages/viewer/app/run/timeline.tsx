import { formatDuration, isProblem, type Finding } from "@runtape/analysis";
import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState, type KeyboardEvent } from "react";
import type { RunView } from "../../src/views/run-view.ts";
import type { TimelineRow } from "../../src/views/timeline.ts";
import { useKeys } from "../data/keys.ts";
import { useDuration } from "../data/use-duration.ts";
import { holds, useFolds } from "./folds.ts";
import { RowView } from "./timeline-row.tsx";
import { extentOf } from "./track.tsx";

interface TimelineProps {
  view: RunView;
  /** The span in the inspector. */
  shownId: string | undefined;
  /** The same, if the reader chose it. */
  chosenId: string | undefined;
  /** Whether to scroll to a span that was chosen elsewhere. During a search, its matches stay in sight. */
  followsLinks: boolean;
  onSelect: (spanId: string) => void;
}

const ROW_HEIGHT = 30;
const STICKY_HEIGHT = 80;

/** A growing context is a matter of every turn, so marking its calls would hide the other findings. */
function flaggedIn(findings: Finding[]): Set<string> {
  return new Set(findings.filter(isProblem).flatMap(({ spanIds }) => spanIds));
}

export function Timeline({ view, shownId, chosenId, followsLinks, onSelect }: TimelineProps) {
  const { timeline: rows, explanation } = view;
  const folds = useFolds(rows, chosenId);
  const { visible } = folds;
  const flagged = useMemo(() => flaggedIn(explanation?.findings ?? []), [explanation]);
  const extentMs = extentOf(rows, useDuration(view.run));

  // A repeat has no page of its own, so the cursor can rest on one while the inspector keeps its span.
  const [rest, setRest] = useState<{ id: string; shownId: string | undefined }>();
  const cursorId = rest?.shownId === shownId ? rest?.id : shownId;
  const cursorPlace = rows.findIndex(({ id }) => id === cursorId);
  const cursor = visible.findLastIndex((place) => place <= cursorPlace);
  const rowAt = (index: number): TimelineRow | undefined => rows[visible[index] ?? -1];

  const tree = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setTop((tree.current?.getBoundingClientRect().top ?? 0) + scrollY);
    const observer = new ResizeObserver(measure);
    observer.observe(document.body);
    measure();
    return () => observer.disconnect();
  }, []);
  const list = useWindowVirtualizer({
    count: visible.length,
    estimateSize: () => ROW_HEIGHT,
    overscan: 15,
    scrollMargin: top,
    scrollPaddingStart: STICKY_HEIGHT,
    scrollPaddingEnd: ROW_HEIGHT,
    useFlushSync: false,
  });
  const showCursor = useEffectEvent(() => followsLinks && list.scrollToIndex(cursor));
  const isMeasured = top > 0;
  useEffect(() => {
    if (isMeasured && (chosenId || rest)) showCursor();
  }, [chosenId, rest, isMeasured]);

  const moveTo = (index: number): void => {
    const row = rowAt(index);
    if (!row) return;
    list.scrollToIndex(index);
    setRest(row.kind === "repeat" ? { id: row.id, shownId } : undefined);
    if (row.kind !== "repeat") onSelect(row.id);
  };
  const activate = (index: number): void => {
    const row = rowAt(index);
    if (row?.kind === "repeat") folds.setOpen(row, !folds.isOpen(row));
    moveTo(index);
  };
  const current = rowAt(cursor);
  const parent = (): number => visible.findLastIndex((place) => holds(rows[place]!, place, visible[cursor] ?? 0));
  const keys: Record<string, () => void> = {
    ArrowDown: () => moveTo(cursor + 1),
    ArrowUp: () => moveTo(cursor - 1),
    Home: () => moveTo(0),
    End: () => moveTo(visible.length - 1),
    Enter: () => activate(cursor),
    ArrowRight: () => current && folds.setOpen(current, true),
    ArrowLeft: () => (current?.inside && folds.isOpen(current) ? folds.setOpen(current, false) : moveTo(parent())),
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = event.altKey || event.metaKey ? undefined : keys[event.key];
    if (action) event.preventDefault();
    action?.();
  };
  useKeys({ j: () => moveTo(cursor + 1), k: () => moveTo(cursor - 1) });

  if (rows.length === 0) return <p className="card placeholder">This run has made no calls.</p>;
  const items = list.getVirtualItems();
  return (
    <section className="card timeline">
      <div className="timeline-head timeline-columns label">
        <span>Turn</span>
        <h2 className="label">Timeline</h2>
        <span className="row">
          <span>0</span>
          <span className="push">{formatDuration(extentMs)}</span>
        </span>
        <span className="number">Time</span>
        <span className="number">Tokens</span>
        <span className="number">Cost</span>
      </div>
      <div
        ref={tree}
        role="tree"
        aria-label="Timeline"
        aria-activedescendant={items.some(({ index }) => index === cursor) ? `row-${visible[cursor]}` : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
        style={{ height: list.getTotalSize(), paddingTop: (items[0]?.index ?? 0) * ROW_HEIGHT }}
      >
        {items.map(({ index }) => (
          <RowView
            key={rowAt(index)?.id}
            rows={rows}
            place={visible[index] ?? 0}
            above={rowAt(index - 1)}
            extentMs={extentMs}
            folds={folds}
            flagged={flagged}
            isSelected={index === cursor}
            onActivate={() => activate(index)}
          />
        ))}
      </div>
    </section>
  );
}
