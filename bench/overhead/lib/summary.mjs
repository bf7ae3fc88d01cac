// Reduces the speed trials to one summary per framework, workload and subject.

import { callsPerRun } from "./model.mjs";

const COMPLETE = 0.99;

function quantile(values, fraction) {
  const sorted = values.toSorted((a, b) => a - b);
  const position = (sorted.length - 1) * fraction;
  const [below, above] = [sorted[Math.floor(position)], sorted[Math.ceil(position)]];
  return below + (above - below) * (position % 1);
}

export const median = (values) => quantile(values, 0.5);
export const lowerQuartile = (values) => quantile(values, 0.25);
export const upperQuartile = (values) => quantile(values, 0.75);

/** Returns `{ framework, workload, rows }` per cell; each row compares a subject with the baseline. */
export function summariseCells(trials) {
  const cells = Map.groupBy(trials, ({ framework, workload }) => `${framework} ${workload}`);
  return Array.from(cells.values(), (cell) => {
    const baseline = cell.filter(({ role }) => role === "baseline");
    const bySubject = Map.groupBy(cell, ({ subject }) => subject);
    const rows = Array.from(bySubject.values(), (rounds) => summariseSubject(rounds, baseline));
    return { framework: cell[0].framework, workload: cell[0].workload, rows };
  });
}

function summariseSubject(rounds, baseline) {
  const { subject, role, workload } = rounds[0];
  const own = (key) => median(rounds.map((trial) => trial[key]));
  // Comparing within a round cancels slow drift in the machine's speed. The baseline stays absolute.
  const added = (key) => rounds.map((trial) => trial[key] - (role === "baseline" ? 0 : baseline[trial.round][key]));
  const perRun = (key) => (own(key) / own("made")) * callsPerRun(workload);

  return {
    subject,
    role,
    problem: problemWith(rounds),
    cpuUs: added("cpuUsPerCall"),
    timeRatios: rounds.map((trial) => trial.wallUsPerCall / baseline[trial.round].wallUsPerCall),
    rssBytes: median(added("peakRssBytes")),
    setupMs: own("setupMs"),
    startUpMs: median(added("startUpMs")),
    bytesPerRun: perRun("bytes"),
    rawBytesPerRun: perRun("rawBytes"),
  };
}

/** Why a subject's figures cannot be compared, if they cannot. One bad round is enough. */
function problemWith(rounds) {
  const failure = rounds.find(({ error }) => error);
  if (failure) return `failed: ${failure.error}`;
  if (["baseline", "floor"].includes(rounds[0].role)) return undefined;

  const shares = rounds.map(({ delivered, made }) => delivered / made);
  if (Math.min(...shares) < COMPLETE) return `lossy: ${Math.floor(100 * Math.min(...shares))}% delivered`;
  if (Math.max(...shares) > 1) return `duplicates: ${Math.ceil(100 * Math.max(...shares))}% delivered`;
  return undefined;
}

/** The peers that delivered everything, least added CPU first. */
export function rankPeers(rows) {
  return rows
    .filter(({ role, problem }) => role === "peer" && !problem)
    .sort((a, b) => median(a.cpuUs) - median(b.cpuUs));
}
