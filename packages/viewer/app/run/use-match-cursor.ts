import { useRef, useState, type RefObject } from "react";
import type { RunHit } from "../../src/views/run-search.ts";

type Direction = 1 | -1;

export interface MatchCursor {
  /** Among the marks of the call that is shown, from 0. */
  index: number;
  count: number;
  /** Goes to a mark of the call that was just drawn. */
  start: () => void;
  /** Goes to the next mark, and from a call's last one to the next call that matches. */
  step: (direction: Direction) => void;
}

/** What a model call brought into the run, as against the history that it repeats. */
const OWN_MARKS = ":is([data-mark=new], [data-mark=reply]) mark[data-match]";

/** Where the match is that a call is listed for. What stands before it is in other calls too. */
const HOMES: Record<string, string> = { reply: "[data-mark=reply]", prompt: ".message:not([data-role=system])" };

function marksIn(pane: HTMLElement | null): Element[] {
  const visible = (selector: string): Element[] =>
    [...(pane?.querySelectorAll(selector) ?? [])].filter((mark) => mark.checkVisibility());
  const own = pane?.querySelector("[data-mark=new]") ? visible(OWN_MARKS) : [];
  return own.length > 0 ? own : visible("mark[data-match]");
}

export function useMatchCursor(
  pane: RefObject<HTMLElement | null>,
  hits: RunHit[],
  shownId: string | undefined,
  select: (spanId: string) => void,
): MatchCursor {
  const [place, setPlace] = useState({ index: 0, count: 0 });
  const arrivesBy = useRef<Direction>(1);
  const goTo = (marks: Element[], index: number): void => {
    pane.current?.querySelector("mark[aria-current]")?.removeAttribute("aria-current");
    marks[index]?.setAttribute("aria-current", "true");
    // The window stays where it is: only the pane and the boxes inside it scroll.
    const { scrollX, scrollY } = window;
    marks[index]?.scrollIntoView({ block: "center" });
    scrollTo(scrollX, scrollY);
    setPlace({ index, count: marks.length });
  };
  return {
    ...place,
    start() {
      const marks = marksIn(pane.current);
      const home = HOMES[hits.find(({ spanId }) => spanId === shownId)?.field ?? ""];
      const first = home ? marks.findIndex((mark) => mark.closest(home)) : 0;
      goTo(marks, arrivesBy.current === 1 ? Math.max(first, 0) : marks.length - 1);
      arrivesBy.current = 1;
    },
    step(direction) {
      const marks = marksIn(pane.current);
      if (marks[place.index + direction]) return goTo(marks, place.index + direction);
      const at = hits.findIndex(({ spanId }) => spanId === shownId);
      const next = hits.at(Math.max(at + direction, -1) % hits.length);
      if (!next || (next.spanId === shownId && marks.length > 0))
        return goTo(marks, direction === 1 ? 0 : marks.length - 1);
      arrivesBy.current = direction;
      // A hidden inspector has no marks yet, so it opens at the match that it holds.
      select(at >= 0 && !pane.current?.checkVisibility() ? hits[at]!.spanId : next.spanId);
    },
  };
}
