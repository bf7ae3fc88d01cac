import { plural } from "@runtape/analysis";
import { useLayoutEffect, useRef, useState, type ReactNode } from "react";

/** A shorter text fits the smallest box, so it needs none. */
const [LONG_TEXT, MANY_LINES] = [400, 6];

/** Gives a long text a box that scrolls. All of it is in the page, so the browser's own search finds it. */
export function Bounded({ text, children }: { text: string; children: ReactNode }) {
  if (text.length <= LONG_TEXT && text.split("\n").length <= MANY_LINES) return children;
  return <Box length={text.length}>{children}</Box>;
}

function Box({ length, children }: { length: number; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const [overflows, setOverflows] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current!;
    const measure = (): void => setOverflows(element.scrollHeight > element.clientHeight);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [length]);
  return (
    <div>
      <div ref={box} className="bounded" data-open={isOpen} tabIndex={overflows ? 0 : undefined}>
        {children}
      </div>
      {(isOpen || overflows) && (
        <button className="link more" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Collapse" : `Expand (${plural(length, "character")})`}
        </button>
      )}
    </div>
  );
}
