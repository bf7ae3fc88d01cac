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
  /** Its arguments as last parsed, since each tool call outside a run is compared with every call that waits. */
  parsed?: { from: unknown; asked: unknown; values: unknown[] };
}

export interface WantedTool {
  name: string;
  input: unknown;
  toolCallId?: string | undefined;
}

/** Whether the app passed the model's arguments: as one object, as its JSON text, or one by one. */
export function hasInput(pending: PendingTool, input: unknown): boolean {
  const from = pending.part.arguments;
  if (!pending.parsed || pending.parsed.from !== from) {
    const asked = parseArguments(from);
    pending.parsed = { from, asked, values: Object.values(Object(asked) as object) };
  }
  const { asked, values } = pending.parsed;
  if (sameAs(asked, input) || (typeof input === "string" && sameAs(asked, parseArguments(input)))) return true;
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
