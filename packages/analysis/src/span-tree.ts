import type { Span } from "@runtape/core";
import { groupBy } from "@runtape/core/adapter";

export interface SpanNode {
  span: Span;
  children: SpanNode[];
}

/** Spans below this depth are listed beside their parent, so that code may walk the tree by recursion. */
const DEEPEST = 64;

/** Nests spans under their parents. A span whose parent is missing, or is its own descendant, goes to the top. */
export function spanTree(spans: readonly Span[]): SpanNode[] {
  const ids = new Set(spans.map((span) => span.id));
  const childrenOf = groupBy(spans, (span) => span.parentId);
  const tops = spans.filter((span) => span.parentId === null || !ids.has(span.parentId));
  const roots: SpanNode[] = [];
  const placed = new Set<Span>();
  for (const top of [...tops, ...spans]) {
    const waiting = [{ span: top, siblings: roots, depth: 0 }];
    for (const { span, siblings, depth } of waiting) {
      if (placed.has(span)) continue;
      placed.add(span);
      const node: SpanNode = { span, children: [] };
      siblings.push(node);
      for (const child of childrenOf.get(span.id) ?? []) {
        waiting.push({ span: child, siblings: depth < DEEPEST ? node.children : siblings, depth: depth + 1 });
      }
      childrenOf.delete(span.id);
    }
  }
  return roots;
}

/** Gives the nearest tool call around a span, which is what starts a sub-agent. */
export function toolFinder(spans: readonly Span[]): (span: Span) => string | undefined {
  const around = new Map<string | null, string | undefined>();
  for (const { id, parentId, kind } of spans) around.set(id, kind === "tool" ? id : around.get(parentId));
  return ({ id }) => around.get(id);
}
