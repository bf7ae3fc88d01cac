import { excerpt } from "@runtape/analysis";
import type { Reply } from "./tool.ts";

/** In characters: about 6,000 tokens. */
export const PAGE_LENGTH = 20_000;
const HEAD_LENGTH = 6000;
/** From generous to strict: the most characters of a text, and of items in a list or an object. */
const CUTS = [
  [8000, 200],
  [2000, 100],
  [400, 40],
  [80, 10],
] as const;

/** A page of a list as JSON: `head`, as many items as fit under `key`, and `nextOffset` if some are left. */
export function listPage(
  head: object,
  key: string,
  items: readonly unknown[],
  { offset, limit = Infinity, hasMore = false }: { offset: number; limit?: number; hasMore?: boolean },
): string {
  const start = fitted(head, HEAD_LENGTH) as object;
  const room = PAGE_LENGTH - JSON.stringify(start).length - 100;
  const page: unknown[] = [];
  let length = 0;
  for (const item of items.slice(offset, offset + limit)) {
    const shown = fitted(item, room);
    length += JSON.stringify(shown).length + 1;
    if (length > room && page.length > 0) break;
    page.push(shown);
  }
  const next = offset + page.length;
  return JSON.stringify({ ...start, [key]: page, nextOffset: hasMore || next < items.length ? next : undefined });
}

/** How many of a list's first items `listPage` needs: those up to the page's end, and one that shows if more follow. */
export function itemsFor({ offset, limit }: { offset: number; limit: number }): number {
  return offset + limit + 1;
}

/** A page of a text that must arrive whole. Its pages join up to the text. */
export function textPage(text: string, offset: number): Reply {
  if (offset > 0 && offset >= text.length)
    throw new RangeError(`"offset" is past the end, which is at ${text.length}.`);
  if (offset === 0 && text.length <= PAGE_LENGTH) return text;
  const page = headOf(text.slice(offset), PAGE_LENGTH);
  const end = offset + page.length;
  const nextOffset = end < text.length ? end : undefined;
  return [page, JSON.stringify({ offset, totalCharacters: text.length, nextOffset })];
}

/** `value`, with long texts and lists cut until its JSON has at most `room` characters. Each cut says what it left out. */
export function fitted(value: unknown, room: number): unknown {
  const fits = (candidate: unknown): boolean => JSON.stringify(candidate).length <= room;
  if (fits(value)) return value;
  for (const [characters, items] of CUTS) {
    const shorter = cut(value, characters, items);
    if (fits(shorter)) return shorter;
  }
  // JSON spells a character with up to six.
  return { tooLarge: excerpt(value, Math.floor(room / 7)) };
}

function cut(value: unknown, characters: number, items: number): unknown {
  if (typeof value === "string") {
    const head = headOf(value, characters);
    return head === value ? value : `${head}… [${value.length - head.length} more characters]`;
  }
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value);
  const kept = entries.slice(0, items).map(([key, item]) => [key, cut(item, characters, items)] as const);
  if (entries.length > items) kept.push(["…", `… [${entries.length - items} more]`]);
  return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}

/** Never half of a surrogate pair. */
function headOf(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
}
