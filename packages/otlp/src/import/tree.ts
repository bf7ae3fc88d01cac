import type { Span } from "@runtape/core";

/** Puts spans whose parent is missing, or is their own descendant, directly under the run. Gives parents first. */
export function repairTree(spans: Span[]): Span[] {
  const byId = new Map(spans.map((span) => [span.id, span]));
  const placed = new Set<Span>();
  for (const span of spans) {
    const chain = new Set<Span>();
    for (let next: Span | undefined = span; next && !placed.has(next);) {
      chain.add(next);
      const parent: Span | undefined = byId.get(next.parentId ?? "");
      if (!parent || chain.has(parent)) next.parentId = null;
      next = next.parentId === null ? undefined : parent;
    }
    for (const link of [...chain].reverse()) placed.add(link);
  }
  return [...placed];
}
