import { Layers, Repeat, Sparkle, Wrench, type LucideIcon } from "lucide-react";
import type { TimelineRow } from "../../src/views/timeline.ts";
import { OUTCOMES, type Tone } from "./status.tsx";

export const KINDS: Record<TimelineRow["kind"], { tone: Tone; Icon: LucideIcon }> = {
  llm: { tone: "model", Icon: Sparkle },
  tool: { tone: "tool", Icon: Wrench },
  step: { tone: "plain", Icon: Layers },
  repeat: { tone: "stop", Icon: Repeat },
};

/** A good call has the colour of its kind, and any other that of its outcome. */
export function toneOf({ kind, outcome }: Pick<TimelineRow, "kind" | "outcome">): Tone {
  return outcome === "ok" ? KINDS[kind].tone : OUTCOMES[outcome].tone;
}
