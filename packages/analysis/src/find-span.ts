import type { Run, Span } from "@runtape/core";

/** A span by its id, or by its number from 1. Throws if there is none. */
export function findSpan({ spans }: Run, name: string): Span {
  const number = Number(/^#?(\d+)$/.exec(name)?.[1]);
  const span = spans.find(({ id }) => id === name.toLowerCase()) ?? spans[number - 1];
  if (span) return span;
  throw new Error(`The run has no span "${name}". Give a span's id, or its number from 1 to ${spans.length}.`);
}
