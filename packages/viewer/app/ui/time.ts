const moment = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});

/** In the reader's zone, with the year only if it is another one. */
export function formatMoment(at: string | number): string {
  const date = new Date(at);
  return date.getFullYear() === new Date().getFullYear()
    ? moment.format(date)
    : date.toLocaleDateString(undefined, { dateStyle: "medium" });
}
