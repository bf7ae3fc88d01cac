import { useMemo, useState } from "react";
import type { TimelineRow } from "../../src/views/timeline.ts";

export interface Folds {
  /** The places of the rows that no closed row hides. */
  visible: number[];
  isOpen(row: TimelineRow): boolean;
  setOpen(row: TimelineRow, open: boolean): void;
}

export const holds = (row: TimelineRow, place: number, other: number): boolean =>
  place < other && other <= place + row.inside;

/** Steps start open and repeats start closed. Whatever holds the chosen span opens when it is chosen. */
export function useFolds(rows: TimelineRow[], chosenId: string | undefined): Folds {
  const [changed, setChanged] = useState<Record<string, boolean>>({});
  const [revealed, setRevealed] = useState<string>();

  // A running run can fold the chosen span into a new repeat, so what holds it is part of the key.
  const around = useMemo(() => {
    const chosen = rows.findIndex(({ id }) => id === chosenId);
    return rows.filter((row, place) => holds(row, place, chosen)).map(({ id }) => id);
  }, [rows, chosenId]);
  const key = [chosenId, ...around].join();
  if (key !== revealed) {
    setRevealed(key);
    setChanged({ ...changed, ...Object.fromEntries(around.map((id) => [id, true])) });
  }

  return useMemo(() => {
    const isOpen = (row: TimelineRow): boolean => changed[row.id] ?? row.kind !== "repeat";
    const visible: number[] = [];
    for (let place = 0, row; (row = rows[place]); place += isOpen(row) ? 1 : 1 + row.inside) visible.push(place);
    return { visible, isOpen, setOpen: (row, open) => setChanged({ ...changed, [row.id]: open }) };
  }, [rows, changed]);
}
