import { ArrowDown } from "lucide-react";
import type { ReactNode } from "react";

export interface Column<Row> {
  label: string;
  /** Its place and look in the table, and in the card that a row becomes on a narrow screen. */
  kind: "status" | "name" | "story" | "ids" | "number";
  cell: (row: Row) => ReactNode;
  /** The word after the figure in a card, which has no heading above it. */
  unit?: (row: Row) => string;
  /** Makes the heading a button. */
  sort?: { isActive: boolean; choose: () => void };
}

interface ListTableProps<Row> {
  className?: string;
  columns: Column<Row>[];
  rows: Row[];
  keyOf: (row: Row) => string;
}

/** `run` or `runs`, for a column's `unit`. */
export const unitOf = (count: number, word: string): string => (count === 1 ? word : `${word}s`);

/** A table whose rows are links. The cell of kind `name` holds the `.row-link`. */
export function ListTable<Row>({ className = "", columns, rows, keyOf }: ListTableProps<Row>) {
  return (
    <table className={`list ${className}`}>
      <thead>
        <tr>
          {columns.map(({ label, kind, sort }) => (
            <th key={label} className={kind} aria-sort={sort?.isActive ? "descending" : undefined}>
              {sort ? (
                <button onClick={sort.choose}>
                  {sort.isActive && <ArrowDown />}
                  {label}
                </button>
              ) : (
                label
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {columns.map(({ label, kind, cell, unit }) => (
              <td key={label} className={kind} data-label={label} data-unit={unit?.(row)}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
