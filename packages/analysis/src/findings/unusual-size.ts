import type { Run, RunSummary } from "@runtape/core";
import { formatUsd, plural } from "../format.ts";
import type { Suspicion } from "./evidence.ts";

/** How many of a store's newest runs are read: a few, and more only if those leave a doubt. */
const FEW_RUNS = 20;
const MORE_RUNS = 200;
const FEWEST_PEERS = 10;
/** The share of its peers that a run must exceed. */
const RANK = 0.9;

interface Size {
  of(run: RunSummary): number | null;
  isFarAbove(value: number, median: number): boolean;
  word: string;
  describe(value: number, median: number): string;
}

const SIZES: Size[] = [
  {
    of: ({ totals }) => totals.turns,
    isFarAbove: (turns, median) => turns >= Math.max(median * 2, median + 4),
    word: "longer",
    describe: (turns, median) => `took ${plural(turns, "turn")} against a median of ${median}`,
  },
  {
    of: ({ totals: { billed } }) => (billed.callsWithoutCost > 0 ? null : billed.costUsd),
    // Each turn sends the history again, so cost spreads wider than length.
    isFarAbove: (usd, median) => median > 0 && usd >= median * 3,
    word: "dearer",
    describe: (usd, median) => `cost ${formatUsd(usd)} against a median of ${formatUsd(median)}`,
  },
];

/** The `others` for `explainRun`, from a function that lists a store's newest runs. A large store takes no longer. */
export async function runsToCompare(run: Run, newest: (limit: number) => Promise<RunSummary[]>): Promise<RunSummary[]> {
  const few = await newest(FEW_RUNS);
  const isPlainlyUsual = peersOf(run, few).length >= FEWEST_PEERS && findUnusualSize(run, few).length === 0;
  return isPlainlyUsual || few.length < FEW_RUNS ? few : newest(MORE_RUNS);
}

/** A run that is far longer or dearer than the completed runs of its name among `others`. */
export function findUnusualSize(run: Run, others: readonly RunSummary[]): Suspicion[] {
  const peers = peersOf(run, others);
  const excesses = SIZES.flatMap((size) => {
    const value = size.of(run);
    const usual = peers.flatMap((peer) => size.of(peer) ?? []).sort((a, b) => a - b);
    if (value === null || usual.length < FEWEST_PEERS) return [];
    const at = (index: number): number => usual[Math.floor(index)] ?? 0;
    const median = (at((usual.length - 1) / 2) + at(usual.length / 2)) / 2;
    const isUnusual = value > at(usual.length * RANK) && size.isFarAbove(value, median);
    return isUnusual ? [{ word: size.word, clause: size.describe(value, median) }] : [];
  });
  if (excesses.length === 0) return [];
  const title = `the run was far ${excesses.map(({ word }) => word).join(" and ")} than usual`;
  return [
    {
      kind: "unusual_size",
      severity: "remark",
      title,
      signature: title,
      message: `Beside ${peers.length} other runs of this name, it ${excesses.map(({ clause }) => clause).join(", and ")}.`,
      advice: "Compare it with a usual run of the same task: runtape diff.",
      spans: [],
    },
  ];
}

function peersOf(run: Run, others: readonly RunSummary[]): RunSummary[] {
  return others.filter(
    ({ id, name, status, replayOf }) => name === run.name && id !== run.id && status === "completed" && !replayOf,
  );
}
