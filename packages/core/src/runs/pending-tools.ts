import { parseArguments } from "../payload/messages.ts";
import { sameAs } from "../payload/same.ts";
import type { ToolCallPart } from "../trace/types.ts";
import type { Home } from "./place.ts";

/** A tool call that a model asked for, and whose result no model has been sent yet. */
export interface PendingTool {
  /** While the reply streams, its arguments are still growing. */
  part: ToolCallPart;
  home: Home;
  turn: number;
  askedAt: number;
  /** It has a span. */
  claimed: boolean;
}

export interface WantedTool {
  name: string;
  input: unknown;
  toolCallId?: string | undefined;
}

/** Whether the app passed the model's arguments: as one object, as its JSON text, or one by one. */
export function hasInput({ part }: PendingTool, input: unknown): boolean {
  const asked = parseArguments(part.arguments);
  if (sameAs(asked, input) || (typeof input === "string" && sameAs(asked, parseArguments(input)))) return true;
  const values = Object.values(Object(asked) as object);
  return values.length === 0 ? input == null : sameAs(values.length === 1 ? values[0] : values, input);
}

/** The pending call that a tool in a known run most likely answers. */
export function bestPending(pending: Map<string, PendingTool>, wanted: WantedTool): PendingTool | undefined {
  if (wanted.toolCallId !== undefined) return pending.get(wanted.toolCallId);
  const open = [...pending.values()].filter(({ claimed }) => !claimed);
  const named = open.filter(({ part }) => part.name === wanted.name);
  if (named.length === 1) return named[0];
  return (named.length > 0 ? named : open).find((each) => hasInput(each, wanted.input)) ?? named[0];
}
