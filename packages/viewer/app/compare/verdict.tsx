import { changeRows, type ChangeRow, type RunDiff } from "@runtape/analysis";
import { Facts } from "../ui/facts.tsx";

export function Verdict({ diff }: { diff: RunDiff }) {
  return (
    <section className="card verdict" data-tone={diff.firstDifference ? "model" : "good"} aria-label="Verdict">
      <header className="stack">
        <h2>{diff.verdict}</h2>
        <Facts facts={changeRows(diff).map((row) => [row.label, changeOf(row)])} />
      </header>
    </section>
  );
}

function changeOf({ a, b, delta }: ChangeRow) {
  if (a === b) return a;
  return (
    <>
      {a} <span className="muted">to</span>{" "}
      <span className="toned" data-tone={delta === null ? "plain" : delta < 0 ? "good" : "bad"}>
        {b}
      </span>
    </>
  );
}
