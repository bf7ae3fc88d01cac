import { idFrom } from "../trace/ids.ts";
import { idsIn } from "../wire/ids.ts";
import type { SealRecord } from "./records.ts";

type IdName = "userId" | "conversationId";
type Labelled = { [Name in IdName]?: string | null | undefined } & { metadata?: Record<string, unknown> | undefined };

/** A run's one user or conversation. Where it was given none, its metadata may name one. */
export function soleIdOf(run: Labelled, name: IdName): string | null {
  const named = run.metadata?.[`${name}s`] ? undefined : idsIn(run.metadata)?.[name];
  // What redaction has left of an id may be left of many.
  return run[name] ?? (named === undefined || named.includes("[redacted:") ? null : named);
}

/** A run's user or conversation or, for a batch that served several, each of them. */
export function idsOf(run: Labelled, name: IdName): string[] {
  return [soleIdOf(run, name), run.metadata?.[`${name}s`]].flat().filter((id) => typeof id === "string");
}

/** The users whose words a run holds: those that it served, and those of the recordings that it was made from. */
export function usersIn(run: Labelled): string[] {
  return [idsOf(run, "userId"), run.metadata?.["recordedFor"]].flat().filter((id) => typeof id === "string");
}

/** The metadata of a run that is made from these recordings, by which a prune of one of their users finds it. */
export function copyMetadataOf(recordings: readonly Labelled[]): Labelled["metadata"] {
  const recordedFor = [...new Set(recordings.flatMap(usersIn))];
  return recordedFor.length > 0 ? { recordedFor } : undefined;
}

/** The metadata of a run that replays nothing, yet served no user: a scorer's, or one that a vitest tape records. */
export const TEST_RUN: { testRun: true } = { testRun: true };

export const isTestRun = ({ metadata }: Labelled): boolean => metadata?.["testRun"] === true;

export const allIdsOf = (run: Labelled): string[] => [...usersIn(run), ...idsOf(run, "conversationId")];

/** How a seal lists a user or a conversation. */
export const sealTagOf = (id: string): string => idFrom(id).slice(0, 6);

/** False where a segment's seal shows that it has none of these tags. */
export const mayHaveTag = ({ seal }: { seal: SealRecord | undefined }, tags: string[]): boolean =>
  tags.some((tag) => seal?.tags?.includes(tag) ?? true);
