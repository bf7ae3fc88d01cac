import { literal } from "../database/literals.ts";

/** SQL for the date of a column of UTC times, in an IANA time zone or else in this process's. */
export const localDay = (column: string, timeZone?: string): string => `${localTime(column, timeZone)}::DATE`;

/** The same for the hour, as text. */
export const localHour = (column: string, timeZone?: string): string =>
  `strftime(${localTime(column, timeZone)}, '%Y-%m-%dT%H:00')`;

function localTime(column: string, timeZone: string | undefined = ownZone()): string {
  if (timeZone === undefined) return `(${column} - to_minutes(${new Date().getTimezoneOffset()}))`;
  return `timezone(${literal(timeZone)}, timezone('UTC', ${column}))`;
}

/** A `TZ` such as `JST-9` has an offset, and no name. */
function ownZone(): string | undefined {
  const name: string | undefined = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return /^(?:UTC|(?!Etc\/Unknown)\w+\/.+)$/.test(name ?? "") ? name : undefined;
}
