import type { RunStatus } from "@runtape/core";
import {
  Ban,
  Check,
  CircleDot,
  CircleSlash,
  CircleX,
  OctagonX,
  Pause,
  TriangleAlert,
  Undo2,
  Zap,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import type { SpanOutcome } from "../../src/views/timeline.ts";

export type Tone = "plain" | "model" | "tool" | "good" | "warn" | "stop" | "bad" | "live";
type Outcome = RunStatus | SpanOutcome;

export const OUTCOMES: Record<Outcome, { tone: Tone; Icon: LucideIcon }> = {
  running: { tone: "live", Icon: CircleDot },
  completed: { tone: "good", Icon: Check },
  ok: { tone: "good", Icon: Check },
  failed: { tone: "bad", Icon: CircleX },
  error: { tone: "bad", Icon: CircleX },
  crashed: { tone: "bad", Icon: Zap },
  stopped: { tone: "stop", Icon: OctagonX },
  blocked: { tone: "stop", Icon: Ban },
  interrupted: { tone: "warn", Icon: Pause },
  aborted: { tone: "warn", Icon: CircleSlash },
  discarded: { tone: "warn", Icon: Undo2 },
};

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function Status({ outcome }: { outcome: Outcome }) {
  const { tone, Icon } = OUTCOMES[outcome];
  return (
    <Badge tone={tone}>
      <Icon />
      {outcome}
    </Badge>
  );
}

/** Marks a run whose status hides that something went wrong. */
export function ProblemSign() {
  return <TriangleAlert className="toned problem-sign" data-tone="warn" aria-label="Has a problem" role="img" />;
}
