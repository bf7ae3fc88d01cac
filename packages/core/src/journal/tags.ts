import { idFrom } from "../trace/ids.ts";
import type { SealRecord } from "./records.ts";

type IdName = "userId" | "conversationId";
type Labelled = { [Name in IdName]?: string | null | undefined } & { metadata?: Record<string, unknown> | undefined };

/** A run's user or conversation or, for a batch that served several, each of them. */
export function idsOf(run: Labelled, name: IdName): string[] {
  return [run[name], run.metadata?.[`${name}s`]].flat().filter((id) => typeof id === "string");
}

export const allIdsOf = (run: Labelled): string[] => [...idsOf(run, "userId"), ...idsOf(run, "conversationId")];

/** How a seal lists a user or a conversation. */
export const tagOf = (id: string): string => idFrom(id).slice(0, 6);

/** False where a segment's seal shows that it has none of these tags. */
export const mayHaveTag = ({ seal }: { seal: SealRecord | undefined }, tags: string[]): boolean =>
  tags.some((tag) => seal?.tags?.includes(tag) ?? true);
