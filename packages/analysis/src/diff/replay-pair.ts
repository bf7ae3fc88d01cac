import type { Run } from "@runtape/core";

/** The one of two runs that replays the other, if one does. */
export function replayAmong<Each extends Partial<Pick<Run, "id" | "replayOf">>>(a: Each, b: Each): Each | undefined {
  const replays = ({ replayOf }: Each, { id }: Each): boolean => replayOf !== undefined && replayOf === id;
  return replays(b, a) ? b : replays(a, b) ? a : undefined;
}
