import type { Run, Span } from "@runtape/core";
import { groupBy } from "@runtape/core/adapter";
import { messageText, promptOf } from "../content.ts";
import { threadsOf, UNLINKED } from "../conversations.ts";
import { Fingerprints } from "../fingerprints.ts";
import { spanTree, type SpanNode } from "../span-tree.ts";
import { withoutNoise } from "../substance.ts";
import { turnsOf, type Turn } from "../turns.ts";

export interface AlignedTurns {
  a: Turn | undefined;
  b: Turn | undefined;
  /** The same for the pairs of one agent that works on one question. */
  lane: string;
}

interface Opening {
  instructions: string;
  question: string;
}

interface PlacedTurn extends Opening {
  turn: Turn;
  /** The names of the steps and tools around it. */
  path: string;
  /** Whether it is part of a conversation. If not, its prompt says little about whose it is. */
  isLinked: boolean;
}

/** How much of a message tells one agent or question from another. */
const OPENING = 2000;

/** What shows that turns of two runs are the same agent's, from the surest sign to none. */
const SIGNS: ((turn: PlacedTurn) => string)[] = [
  ({ path, instructions, question }) => JSON.stringify([path, instructions, question]),
  ({ path, instructions }) => JSON.stringify([path, instructions]),
  ({ path, question }) => JSON.stringify([path, question]),
  ({ path }) => path,
  () => "",
];

/** Pairs the nth turn of each agent in A with its nth in B, however sub-agents interleave. The order is that of A. */
export function alignTurns(a: Run, b: Run): AlignedTurns[] {
  const [turnsA, turnsB] = [placedTurnsOf(a), placedTurnsOf(b)];
  const pairs = new Map<PlacedTurn, AlignedTurns>();
  for (const signOf of SIGNS) {
    const lanesOf = (turns: PlacedTurn[]): Map<string, PlacedTurn[]> =>
      groupBy(
        turns.filter((turn) => !pairs.has(turn)),
        signOf,
      );
    const lanesB = lanesOf(turnsB);
    for (const [lane, inA] of lanesOf(turnsA)) {
      const inB = lanesB.get(lane);
      for (let at = 0; inB && at < Math.max(inA.length, inB.length); at++) {
        const pair = { a: inA[at]?.turn, b: inB[at]?.turn, lane };
        for (const side of [inA[at], inB[at]]) if (side && (side.isLinked || (pair.a && pair.b))) pairs.set(side, pair);
      }
    }
  }
  // A turn of B alone goes after the latest of A's turns that B had reached.
  let reached = -Infinity;
  const ofB = turnsB.flatMap((placed) => {
    const pair = pairs.get(placed) ?? { a: undefined, b: placed.turn, lane: "" };
    reached = Math.max(reached, pair.a?.turn ?? reached);
    return pair.a ? [] : { pair, after: reached };
  });
  const ofA = turnsA.map((placed) => {
    return { pair: pairs.get(placed) ?? { a: placed.turn, b: undefined, lane: "" }, after: placed.turn.turn };
  });
  return [...ofA, ...ofB].sort((x, y) => x.after - y.after || 0).map(({ pair }) => pair);
}

function placedTurnsOf(run: Run): PlacedTurn[] {
  const paths = new Map<Span | undefined, string>();
  const visit = (nodes: SpanNode[], path: string): void => {
    for (const { span, children } of nodes) {
      paths.set(span, path);
      if (children.length > 0) visit(children, `${path}/${span.name.replace(/\d+/g, "")}`);
    }
  };
  visit(spanTree(run.spans), "");
  const turns = turnsOf(run);
  const threads = threadsOf(
    turns.flatMap(({ modelCall }) => modelCall ?? []),
    new Fingerprints(),
  );
  // Instructions may change as a conversation goes on, so it is known by its first call.
  const openings = new Map<string, Opening>();
  return turns.map((turn) => {
    const { modelCall, spans } = turn;
    const conversation = (modelCall && threads.get(modelCall)?.conversation) ?? UNLINKED;
    const opening = openings.get(conversation) ?? openingOf(modelCall);
    const isLinked = conversation !== UNLINKED;
    if (isLinked) openings.set(conversation, opening);
    return { ...opening, turn, isLinked, path: `${paths.get(modelCall ?? spans[0])} ${modelCall?.agentId ?? ""}` };
  });
}

function openingOf(call: Span | undefined): Opening {
  const prompt = call ? promptOf(call) : [];
  const firstOf = (role: string): string => {
    const message = prompt.slice(0, 4).find((each) => each?.role === role);
    return message ? withoutNoise(messageText(message).slice(0, OPENING)) : "";
  };
  return { instructions: firstOf("system"), question: firstOf("user") };
}
