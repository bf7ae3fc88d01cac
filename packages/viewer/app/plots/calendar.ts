import {
  addHours,
  differenceInCalendarDays,
  eachDayOfInterval,
  eachHourOfInterval,
  eachMonthOfInterval,
  eachWeekOfInterval,
  endOfISOWeek,
  endOfMonth,
  lightFormat,
  min,
  parseISO,
  startOfDay,
  startOfHour,
  startOfISOWeek,
  startOfMonth,
  subDays,
  subHours,
  type Interval,
} from "date-fns";
import type { Params } from "../data/route.ts";
import { between, dayOf, formatDay } from "../filters/period.ts";
import { formatMoment } from "../ui/time.ts";

/** The bars of a plot over time, as the reader's calendar has them. */
export interface Bars {
  unit: keyof typeof UNITS;
  bars: { start: Date; label: string; period: Params }[];
  /** The bar of a local day or hour, as the server writes it. */
  indexOf: (local: string) => number;
}

interface Unit {
  each: (interval: Interval) => Date[];
  startOf: (at: Date) => Date;
  /** The `from` and `to` of the bar that starts then. */
  bounds: (start: Date) => [string, string];
  label: (start: Date) => string;
}

const hour = (at: Date): string => lightFormat(at, "yyyy-MM-dd'T'HH:mm");

/** When the clocks go back, two hours have one name, and so one bar. */
const nextHour = (start: Date): string =>
  [1, 2].map((by) => hour(addHours(start, by))).find((it) => it !== hour(start))!;

const UNITS = {
  hour: {
    each: eachHourOfInterval,
    startOf: startOfHour,
    bounds: (at) => [hour(at), nextHour(at)],
    label: (at) => formatMoment(at.getTime()),
  },
  day: { each: eachDayOfInterval, startOf: startOfDay, bounds: (at) => [dayOf(at), dayOf(at)], label: formatDay },
  week: {
    each: (interval) => eachWeekOfInterval(interval, { weekStartsOn: 1 }),
    startOf: startOfISOWeek,
    bounds: (at) => [dayOf(at), dayOf(endOfISOWeek(at))],
    label: (at) => `Week of ${formatDay(at)}`,
  },
  month: {
    each: eachMonthOfInterval,
    startOf: startOfMonth,
    bounds: (at) => [dayOf(at), dayOf(endOfMonth(at))],
    label: (at) => at.toLocaleDateString(undefined, { month: "long", year: "numeric" }),
  },
} satisfies Record<string, Unit>;

const [FEWEST_HOURS, FEWEST_DAYS, MOST_BARS] = [24, 7, 92];

/** Bars that cover these local days or hours, and the empty ones between them. */
export function barsFor(dated: { day?: string }[], finest: "hour" | "day"): Bars {
  const sorted = dated.flatMap(({ day: local }) => local ?? []).sort();
  const [first, end] = [parseISO(sorted[0]!), parseISO(sorted.at(-1)!)];
  const days = differenceInCalendarDays(end, first);
  const unit = days < MOST_BARS ? finest : days < 7 * MOST_BARS ? "week" : "month";
  const { each, startOf, bounds, label }: Unit = UNITS[unit];
  const start = min([first, unit === "hour" ? subHours(end, FEWEST_HOURS - 1) : subDays(end, FEWEST_DAYS - 1)]);
  const nameOf = (at: Date): string => hour(startOf(at));
  const starts = new Map(each({ start, end }).map((at) => [nameOf(at), at]));
  const places = new Map([...starts.keys()].map((name, at) => [name, at]));
  return {
    unit,
    bars: [...starts.values()].map((at) => ({ start: at, label: label(at), period: between(...bounds(at)) })),
    indexOf: (local) => places.get(nameOf(parseISO(local))) ?? 0,
  };
}
