import type { Message, Run, Span } from "@runtape/core";
import { hasContent, promptBackwards } from "./content.ts";
import { elapsedMs, sumKnown, totalTokens } from "./figures.ts";
import { Fingerprints } from "./fingerprints.ts";
import { findRepeats } from "./repeats.ts";
import { spanTree, type SpanNode } from "./span-tree.ts";
import { toolFailure } from "./tools/failure.ts";

/** An entry of `outlineRun`: a span, or several rounds of spans folded into one. */
export type OutlineNode = OutlineSpan | OutlineRepeat;

/** A span in an outline, with what happened inside it. */
export interface OutlineSpan {
  type: "span";
  span: Span;
  children: OutlineNode[];
}

/** Siblings that come three times or more in a row: the same models, tools and inputs, and no new question. */
export interface OutlineRepeat {
  type: "repeat";
  /** Such as `search_docs × 11, same input`. */
  label: string;
  count: number;
  /** The nodes of each round. */
  rounds: OutlineNode[][];
  /** Every span of every round, at any depth. */
  spans: Span[];
  firstTurn: number;
  lastTurn: number;
  durationMs: number | null;
  tokens: number | null;
  costUsd: number | null;
}

/** One line of an outline, ready to print. */
export interface OutlineRow {
  node: OutlineNode;
  depth: number;
  /** The tree's lines to the left of the row, such as `│  └─ `. */
  guide: string;
}

/** Equal for spans that look alike. */
interface Shape {
  own: number;
  /** Without its question, since only the first round of a loop has that. */
  sequel: number;
}

const FEWEST_ROUNDS = 3;

/** A run's span tree, with repeats folded unless `fold` is false. */
export function outlineRun(run: Pick<Run, "spans">, { fold = true }: { fold?: boolean } = {}): OutlineNode[] {
  const prints = new Fingerprints();
  const shapes = new Map<SpanNode, Shape>();

  const shapeOf = (node: SpanNode): Shape => {
    const { span, children } = node;
    let shape = shapes.get(node);
    if (shape !== undefined) return shape;
    const input = prints.of(span.kind === "tool" ? span.input : undefined);
    const outcome = [span.status, toolFailure(span) !== null, span.used, span.replayed, span.finishReason];
    const inner = children.map(shapeOf);
    const print = (question: Message | undefined, side: keyof Shape): number =>
      prints.of([
        span.kind,
        span.name,
        input,
        prints.of(question),
        outcome.map(String),
        inner.map((each) => each[side]),
      ]);
    const question = questionOf(span);
    const own = print(question, "own");
    const hasQuestion = question !== undefined || inner.some((each) => each.own !== each.sequel);
    shape = { own, sequel: hasQuestion ? print(undefined, "sequel") : own };
    shapes.set(node, shape);
    return shape;
  };

  const outline = (siblings: SpanNode[]): OutlineNode[] => {
    const nodes = siblings.map(({ span, children }): OutlineSpan => ({
      type: "span",
      span,
      children: outline(children),
    }));
    if (!fold || nodes.length < FEWEST_ROUNDS) return nodes;
    const pieces: OutlineNode[][] = [];
    let next = 0;
    const [keys, sequels] = [siblings.map((node) => shapeOf(node).own), siblings.map((node) => shapeOf(node).sequel)];
    for (const { start, period, count } of findRepeats(keys, FEWEST_ROUNDS, sequels)) {
      const rounds = Array.from({ length: count }, (_, n) => nodes.slice(start + n * period, start + (n + 1) * period));
      pieces.push(nodes.slice(next, start), [repeatOf(rounds)]);
      next = start + period * count;
    }
    return [...pieces.flat(), ...nodes.slice(next)];
  };

  return outline(spanTree(run.spans));
}

/** An outline from top to bottom. Under a repeat comes its first round. */
export function* outlineRows(nodes: readonly OutlineNode[], indent = "", depth = 0): Generator<OutlineRow> {
  for (const [index, node] of nodes.entries()) {
    const isLast = index === nodes.length - 1;
    yield { node, depth, guide: indent + (isLast ? "└─ " : "├─ ") };
    const below = node.type === "span" ? node.children : (node.rounds[0] ?? []);
    yield* outlineRows(below, indent + (isLast ? "   " : "│  "), depth + 1);
  }
}

/** The question that a model call is the first to answer. Texts to embed are no questions. */
function questionOf(span: Span): Message | undefined {
  if (span.kind !== "llm" || span.operation === "embeddings") return undefined;
  for (const message of promptBackwards(span)) {
    if (message?.role !== "system") return message?.role === "user" ? message : undefined;
  }
  return undefined;
}

function repeatOf(rounds: OutlineSpan[][]): OutlineRepeat {
  const spans = spansIn(rounds.flat());
  const firstRound = spansIn(rounds[0] ?? []);
  const tools = firstRound.filter((span) => span.kind === "tool");
  const names = new Set((tools.length > 0 ? tools : firstRound).map((span) => span.name));
  const sameInput = tools.length > 0 && tools.every(hasContent) ? ", same input" : "";
  return {
    type: "repeat",
    label: `${[...names].join(" → ")} × ${rounds.length}${sameInput}`,
    count: rounds.length,
    rounds,
    spans,
    firstTurn: spans.reduce((turn, span) => Math.min(turn, span.turn), Infinity),
    lastTurn: spans.reduce((turn, span) => Math.max(turn, span.turn), 0),
    durationMs: elapsedMs(spans),
    tokens: sumKnown(spans.map((span) => totalTokens(span.usage))),
    costUsd: sumKnown(spans.map((span) => span.costUsd)),
  };
}

function spansIn(nodes: OutlineNode[]): Span[] {
  return nodes.flatMap((node) => (node.type === "span" ? [node.span, ...spansIn(node.children)] : node.spans));
}
