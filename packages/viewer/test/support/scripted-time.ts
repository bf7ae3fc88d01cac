import { setTimeout } from "node:timers/promises";

/** A recorder's clock on which calls take as long as a script says, in a hundredth of the time. */
export function scriptedTime(start = Date.now()) {
  let now = start;
  return {
    clock: () => now,
    pass: async (ms: number) => {
      const end = now + ms;
      await setTimeout(ms / 100);
      now = Math.max(now, end);
    },
  };
}
