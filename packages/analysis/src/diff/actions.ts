import { canonicalJson, type Span } from "@runtape/core";
import { groupBy, hasEnded } from "@runtape/core/adapter";
import { effectOf } from "../tools/effect.ts";
import { toolFailure } from "../tools/failure.ts";
import { actionKeyer, type ActionKey } from "./action-key.ts";
import { addressMask, type Calls, type Mask } from "./addresses.ts";
import type { Action, ActionDiff, StoreOptions } from "./types.ts";

export type Pair = [a: Span, b: Span];

/**
 * The successful tool calls that may have changed something, and that only one of two runs made. Wording, timestamps
 * and order are no difference, and a second equal call is one. A call that has not ended is never listed, and neither
 * is its like in the other run.
 *
 * @example
 * const { onlyInA, onlyInB } = compareActions(recording, run);
 * const diverged = onlyInA.length + onlyInB.length > 0;
 */
export function compareActions(a: Calls, b: Calls, options: StoreOptions = {}): ActionDiff {
  return matchActions(a, b, addressMask(a, b, options)).actions;
}

/** Also gives the pairs of actions that are the same but for their wording. */
export function matchActions(a: Calls, b: Calls, mask: Mask): { actions: ActionDiff; reworded: Pair[] } {
  const [inA, inB] = [actionsOf(a), actionsOf(b)];
  const gists = new Map([inA, inB].flatMap((actions) => keyed(actions)));
  const hasContent = bothHaveContent(a, b);
  const exactly = ({ name, input }: Span): string => (hasContent ? `${name} ${canonicalJson(input)}` : name);
  const matched = new Set<Span>();
  const pairBy = (keyOf: (action: Span) => string): Pair[] => {
    const others = groupBy(inB.filter((action) => !matched.has(action)).reverse(), keyOf);
    return inA.flatMap((action): Pair[] => {
      const other = matched.has(action) ? undefined : others.get(keyOf(action))?.pop();
      if (!other || contradict(action, other)) return [];
      matched.add(action).add(other);
      return [[action, other]];
    });
  };
  pairBy(exactly);
  const alike = hasContent ? pairBy((action) => mask(gists.get(action)?.substance ?? "")) : [];
  const wordingOf = (action: Span): string => mask(gists.get(action)?.wording ?? "");
  const rest = (actions: Span[]): Action[] => actions.filter((one) => !matched.has(one) && hasEnded(one)).map(toAction);
  return {
    actions: { onlyInA: rest(inA), onlyInB: rest(inB) },
    reworded: alike.filter(([one, other]) => wordingOf(one) !== wordingOf(other)),
  };

  function contradict(...pair: Pair): boolean {
    const [one = 0, other = 0] = pair.map((action) => gists.get(action)?.stance);
    return one * other < 0;
  }
}

export function hasWorked(tool: Span): boolean {
  return tool.status === "ok" && toolFailure(tool) === null;
}

export function mayChangeSomething(span: Span): boolean {
  return span.kind === "tool" && effectOf(span) !== "reads";
}

export function bothHaveContent(a: Calls, b: Calls): boolean {
  return a.content !== "none" && b.content !== "none";
}

function actionsOf({ spans }: Calls): Span[] {
  return spans.filter((span) => mayChangeSomething(span) && (!hasEnded(span) || hasWorked(span)));
}

function keyed(actions: Span[]): [Span, ActionKey][] {
  const keyOf = actionKeyer();
  return actions.map((action) => [action, keyOf(action)]);
}

function toAction({ name, input, id }: Span): Action {
  return { name, input, spanId: id };
}
