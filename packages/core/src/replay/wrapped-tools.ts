import { shared } from "../support/shared.ts";
import { whenCollected } from "../support/when-collected.ts";

// Whether a tool can be answered from a recording must be known before a reply that asks for it reaches the app. So the
// names are noted as tools are wrapped.

/** `definition`: a tool set has it, without a function to run. */
export type ToolKind = "wrapped" | "definition";

/**
 * Whose tool a name may be. `anyone`: any agent of the process. `run`: the run that wrapped it. `set`: an agent that is
 * given its tool set, which notes it again when a framework reads it.
 */
export type Reach = "anyone" | "run" | "set";
/** A tool of a set is known to be an agent's only once a framework reads it. */
export type ToolStage = "made" | "made in set" | "read from set";
type Names = Map<string, Partial<Record<Reach, ToolKind>>>;

const MAX_NAMES = 10_000;
const EVERY_REACH: readonly Reach[] = ["anyone", "run", "set"];

const tools = shared("wrapped tools", () => ({
  byRecorder: new WeakMap<object, Names>(),
  inUse: new Set<Names>(),
  onDemand: new Set<string>(),
}));

/** For a tool that no run has to itself. */
export function reachOf(stage: ToolStage): Reach {
  return stage === "made in set" ? "set" : "anyone";
}

export function noteTool(recorder: object | undefined, name: string, kind: ToolKind, reach: Reach): void {
  const names = namesOf(recorder ?? tools);
  if (names.size < MAX_NAMES) names.set(name, { ...names.get(name), [reach]: kind });
  tools.inUse.add(names);
}

/** A loop wraps the tool as it calls it. */
export function noteOnDemand(name: string): void {
  if (tools.onDemand.size < MAX_NAMES) tools.onDemand.add(name);
}

/** The tools of a recorder that has been closed do not count, unless it is used again. */
export function setInUse(recorder: object, isInUse: boolean): void {
  const names = tools.byRecorder.get(recorder);
  if (names && isInUse) tools.inUse.add(names);
  else if (names) tools.inUse.delete(names);
}

export function kindOfTool(name: string, reaches: readonly Reach[] = EVERY_REACH): ToolKind | undefined {
  const kinds = [...tools.inUse].flatMap((names) => reaches.map((reach) => names.get(name)?.[reach]));
  return kinds.includes("wrapped") ? "wrapped" : kinds.find(Boolean);
}

export function isWrappedOnDemand(name: string): boolean {
  return tools.onDemand.has(name);
}

function namesOf(recorder: object): Names {
  const known = tools.byRecorder.get(recorder);
  if (known) return known;
  const names: Names = new Map();
  tools.byRecorder.set(recorder, names);
  whenCollected(recorder, tools.inUse.delete.bind(tools.inUse, names));
  return names;
}
