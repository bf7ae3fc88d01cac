// Times each analysis on a run and on one ten times its size. Linear work gives a ratio near 10.
// node -C runtape-source bench/analysis/scaling.ts
import { diffRuns, explainRun, outlineRun } from "../../packages/analysis/src/index.ts";
import { agentRun, call, fail, repeat, use, type TurnStep } from "../../packages/analysis/test/build-run.ts";
import type { Message, Run } from "../../packages/core/src/index.ts";

const text = (n: number): string => `Page ${n}. ${"Some ordinary words. ".repeat(50)}`;
const trim = (history: Message[]): Message[] => history.slice(-20);

const shapes: Record<string, (turn: number) => TurnStep> = {
  "healthy, 19 tools a turn": (turn) => use(...repeat(19, (n) => call("read", { turn, n }, text(turn * 19 + n)))),
  "failing loop, 19 tools a turn": () => use(...repeat(19, (n) => fail("read", { n }))),
  "polling, 19 tools a turn": (turn) => use(...repeat(19, (n) => call("poll", { n }, text(turn * 19 + n)))),
  "trimmed history": (turn) => ({ ...use(...repeat(19, (n) => call("read", { turn, n }, text(n)))), edit: trim }),
};
const analyses: Record<string, (a: Run, b: Run) => unknown> = {
  explain: explainRun,
  outline: (run) => outlineRun(run),
  diff: diffRuns,
};

function fastestMs(work: () => unknown): number {
  const times = repeat(3, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...times);
}

const rows = Object.entries(shapes).flatMap(([shape, turnOf]) => {
  const pairs = [50, 500].map((turns) => [agentRun(repeat(turns, turnOf)), agentRun(repeat(turns, turnOf))] as const);
  return Object.entries(analyses).map(([analysis, work]) => {
    const [small = 0, large = 0] = pairs.map(([a, b]) => fastestMs(() => work(a, b)));
    return {
      shape,
      analysis,
      "1,000 spans, ms": Math.round(small),
      "10,000 spans, ms": Math.round(large),
      ratio: Math.round(large / small),
    };
  });
});
console.table(rows);
