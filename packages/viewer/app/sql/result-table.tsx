import { excerpt, plural, shortId, textOf } from "@runtape/analysis";
import type { Row, UntrustedQueryResult } from "@runtape/duckdb";
import { links } from "../data/route.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { InlineText } from "../ui/formatted-text.tsx";
import { toJson } from "../ui/text/json-text.ts";

export function ResultTable({ result: { columns, rows, truncated } }: { result: UntrustedQueryResult }) {
  const classes = columns.map((column) => (rows.some((row) => typeof row[column] === "number") ? "number" : "clip"));
  return (
    <section className="card result" aria-label="Result">
      <div className="row">
        <p className="muted" role="status">
          {truncated
            ? `The first ${plural(rows.length, "row")}. Use runtape sql for all of them.`
            : plural(rows.length, "row")}
        </p>
        <span className="push">
          <CopyButton label="Copy JSON" text={() => toJson(rows)} />
        </span>
      </div>
      <div className="table-frame" tabIndex={0} role="group" aria-label="Rows">
        <table>
          <thead>
            <tr>
              {columns.map((column, at) => (
                <th key={at} className={classes[at]}>
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {columns.map((column, at) => (
                  <td key={at} className={classes[at]}>
                    <Cell row={row} column={column} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Cell({ row, column }: { row: Row; column: string }) {
  const value = row[column];
  if (value == null) return <span className="muted">NULL</span>;
  // Sums of floats end in noise, such as 0.30000000000000004.
  if (typeof value === "number") return Number.isInteger(value) ? value : Number(value.toPrecision(12));
  const link = typeof value === "string" ? linkOf(row, column, value) : undefined;
  const [text, title] = [excerpt(value, 200), excerpt(value, 1000)];
  if (!link)
    return (
      <span title={title}>
        <InlineText text={text} />
      </span>
    );
  return (
    <a className="link mono" href={link} title={title}>
      {link === links.run(textOf(value)) ? shortId(textOf(value)) : text}
    </a>
  );
}

function linkOf(row: Row, column: string, value: string): string | undefined {
  // A join numbers the columns that it repeats, and an alias may have a prefix.
  const isNamed = (...names: string[]): boolean =>
    new RegExp(`(?:^|_)(?:${names.join("|")})(?:_\\d+)?$`, "i").test(column);
  if (isNamed("run_id", "replay_of", "resumes") && /^[\da-f]{8,32}$/.test(value)) return links.run(value);
  if (isNamed("span_id", "parent_id") && /^[\da-f]{16}$/.test(value)) {
    // The row's run need not be the span's. A recorded span's id begins as the id of its run ends.
    const runId = Object.entries(row)
      .flatMap(([name, id]) => (/run_id/i.test(name) && typeof id === "string" ? id : []))
      .find((id) => id.endsWith(value.slice(0, 8)));
    return runId ? links.span(runId, value) : links.spanAlone(value);
  }
  if (isNamed("conversation_id") || column === "conversation") return links.conversation(value);
  return isNamed("user_id") || column === "user" ? links.runs({ user: value }) : undefined;
}
