import {
  addDays,
  isValid,
  lightFormat,
  parseISO,
  startOfDay,
  startOfMonth,
  subDays,
  subHours,
  subMonths,
} from "date-fns";
import type { Params } from "../data/route.ts";

/** `since` is included, and `until` is not. */
type Bounds = [since?: Date, until?: Date];

/** Days and months are those of the reader's calendar. */
export const RANGES = new Map<string, { label: string; at: (now: Date) => Bounds }>([
  ["today", { label: "Today", at: (now) => [startOfDay(now)] }],
  ["yesterday", { label: "Yesterday", at: (now) => [startOfDay(subDays(now, 1)), startOfDay(now)] }],
  ["1h", { label: "Last hour", at: (now) => [subHours(now, 1)] }],
  ["24h", { label: "Last 24 hours", at: (now) => [subHours(now, 24)] }],
  ["7d", { label: "Last 7 days", at: (now) => [startOfDay(subDays(now, 6))] }],
  ["30d", { label: "Last 30 days", at: (now) => [startOfDay(subDays(now, 29))] }],
  ["month", { label: "This month", at: (now) => [startOfMonth(now)] }],
  ["last-month", { label: "Last month", at: (now) => [startOfMonth(subMonths(now, 1)), startOfMonth(now)] }],
]);

/** A local day, as `from` and `to` spell it. */
export const dayOf = (at: Date): string => lightFormat(at, "yyyy-MM-dd");

export const hasTime = (bound = ""): boolean => bound.includes("T");

/**
 * The period of an address, for the server. `from` and `to` are local. A `to` that is a date includes that day, and one
 * with a time ends there.
 */
export function boundsOf({ range, from, to }: Params): Params {
  const named = RANGES.get(range ?? "");
  if (range && !named) throw badLink("range");
  const [since, until] = named?.at(new Date()) ?? [
    from ? parsed("from", from) : undefined,
    to ? addDays(parsed("to", to), hasTime(to) ? 0 : 1) : undefined,
  ];
  return { since: since?.toISOString(), until: until?.toISOString() };
}

function parsed(name: string, text: string): Date {
  const date = parseISO(text);
  if (!isValid(date)) throw badLink(name);
  return date;
}

const badLink = (name: string): Error => new Error(`This link has a bad value for: ${name}.`);

/** The parameters for a period, which take the place of any other. */
export const between = (from: string | undefined, to: string | undefined): Params => ({ range: undefined, from, to });

export const formatDay = (day: Date): string => day.toLocaleDateString(undefined, { dateStyle: "medium" });

/** The zone whose days the server is to count in. */
export const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
