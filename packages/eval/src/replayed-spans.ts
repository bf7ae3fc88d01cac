import type { Run, Span } from "@runtape/core";
import type { TrialFindings } from "@runtape/core/evaluation";

const isTurn = ({ kind, operation }: Span): boolean => kind === "llm" && operation !== "embeddings";

/** The recorded calls that answered the run's, and all that happened inside them. */
export function standingIn({ spans }: Run, { answered }: TrialFindings): Span[] {
  const ids = new Set<string | null>(answered.map(({ id }) => id));
  for (const { id, parentId } of spans) if (ids.has(parentId)) ids.add(id);
  return spans.filter(({ id }) => ids.has(id));
}

/** The tools that were answered from the recording though they ask a model, as a sub-agent does. */
export function untestedTools({ spans }: Run, { answered }: TrialFindings): string[] {
  const tools = new Map<string | null, string>();
  for (const { kind, id, name } of answered) if (kind === "tool") tools.set(id, name);
  const names = new Set<string>();
  for (const span of spans) {
    const name = tools.get(span.parentId);
    if (name === undefined) continue;
    tools.set(span.id, name);
    if (isTurn(span)) names.add(name);
  }
  return [...names];
}

/** What a tool did inside itself is not done again when the tool is answered from the recording. */
export function skippedIn(original: Run, findings: TrialFindings): Span[] {
  const answered = new Set(findings.answered);
  return standingIn(original, findings).filter((span) => !answered.has(span));
}

/** The turns inside the tools that were answered from the recording. */
export function skippedTurns(original: Run, findings: TrialFindings): number {
  const calls = skippedIn(original, findings).filter(isTurn);
  return new Set(calls.map(({ turn }) => turn)).size;
}
