import { excerpt, plural, shortId } from "@runtape/analysis";
import type { Row, UntrustedQueryResult } from "@runtape/duckdb";
import { links } from "../data/route.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { toJson } from "../ui/value.tsx";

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
  const runId = row.run_id;
  if (typeof runId === "string" && typeof value === "string" && /^[0-9a-f]{8,32}$/.test(value)) {
    if (column === "run_id")
      return (
        <a className="link mono" href={links.run(value)}>
          {shortId(value)}
        </a>
      );
    if (column === "span_id")
      return (
        <a className="link mono" href={links.span(runId, value)}>
          {value}
        </a>
      );
  }
  return <span title={excerpt(value, 1000)}>{excerpt(value, 200)}</span>;
}
