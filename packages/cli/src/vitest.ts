import { watchGlobalFetch } from "@runtape/core/evaluation";
import { expect, type TestAPI, type TestContext, test as base } from "vitest";
import { matchers, type RunMatchers } from "./vitest/matchers.ts";
import { type Tape, useTape } from "./vitest/tape.ts";

export type { RunMatchers } from "./vitest/matchers.ts";
export { testEval } from "./vitest/test-eval.ts";
export { type Tape, type TapeOptions, useTape } from "./vitest/tape.ts";

declare module "vitest" {
  // Its type parameters differ between vitest's versions, and may be left out.
  interface Matchers extends RunMatchers {}
}

expect.extend(matchers);
// Now, since a client that the test file imports keeps the `fetch` that it finds.
watchGlobalFetch();

/**
 * vitest's `test`, with a `tape` fixture that records an agent's model calls once and replays them from then on.
 *
 * @example
 * test("answers a question", async ({ tape }) => {
 *   await tape(() => ask("Where is my order?"));
 * });
 */
export const test: TestAPI<{ tape: Tape }> = base.extend<{ tape: Tape }>({
  tape: ({ task }: TestContext, use: (tape: Tape) => Promise<void>) => use(useTape(task.context)),
});
