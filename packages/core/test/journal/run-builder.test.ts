import { expect, test } from "vitest";
import { RunBuilder } from "../../src/journal/reader/run-builder.ts";
import { Values } from "../../src/journal/reader/values.ts";

test("a call that is refused after it started is no turn, even if the run was read meanwhile", () => {
  const run = new RunBuilder({ t: "run", r: 1, id: "a".repeat(32), at: 0, name: "job" }, true);
  const values = new Values(() => {});
  run.apply({ t: "start", r: 1, s: 1, kind: "llm", at: 0, turn: 1 }, values);
  expect(run.summary().totals.turns).toBe(1);
  run.apply({ t: "end", r: 1, s: 1, kind: "llm", status: "blocked", ms: 0 }, values);
  expect(run.summary().totals.turns).toBe(0);
});
