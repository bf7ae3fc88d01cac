import type { PageOptions } from "../types.ts";
import { checkWholeNumbers } from "./errors.ts";

export function page(options: PageOptions, defaultLimit: number): string {
  const { limit = defaultLimit, offset = 0 } = options;
  checkWholeNumbers({ limit, offset }, 0);
  return `LIMIT ${limit} OFFSET ${offset}`;
}
