import { plural, type Parting, type RunDiff } from "@runtape/analysis";
import { links } from "../data/route.ts";
import { SideBySide, type Side } from "./side-by-side.tsx";

export function Differences({ diff, count, onMore }: { diff: RunDiff; count: number; onMore: () => void }) {
  const { differences } = diff;
  if (differences.length === 0) return null;
  return (
    <section className="card" aria-label="Differences">
      <h2 className="section-title">{plural(differences.length, "difference")}</h2>
      {differences.slice(0, count).map((parting, index) => (
        <DifferenceRow key={index} parting={parting} runIds={[diff.a.id, diff.b.id]} />
      ))}
      {count < differences.length && (
        <button className="link aside" onClick={onMore}>
          Show more differences ({differences.length - count} left)
        </button>
      )}
    </section>
  );
}

function DifferenceRow({ parting, runIds }: { parting: Parting; runIds: [string, string] }) {
  const { before, after } = parting.whole ?? parting;
  const sideOf = (name: string, runId: string, spanId: string | null | undefined, text: string): Side => ({
    label: `Open in ${name}`,
    href: spanId ? links.span(runId, spanId) : links.run(runId),
    text,
  });
  return (
    <article className="aside sides">
      <h3>
        <span className="muted">Turn {parting.turn}:</span> {parting.where.replace(/, character \d+$/, "")}
      </h3>
      <SideBySide
        a={sideOf("A", runIds[0], parting.spanIds.a, before)}
        b={sideOf("B", runIds[1], parting.spanIds.b, after)}
      />
    </article>
  );
}
