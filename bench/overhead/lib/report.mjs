// Renders out/results.json as Markdown.

import { cpuGoals, otherGoals } from "./goals.mjs";
import { lowerQuartile, median, rankPeers, summariseCells, upperQuartile } from "./summary.mjs";

const integer = (value) => Math.round(value).toLocaleString("en-US");
const decimal = (value) => value.toFixed(value < 10 ? 2 : 1);
const withQuartiles = (values, format) =>
  `${format(median(values))} (${format(lowerQuartile(values))}..${format(upperQuartile(values))})`;
const unique = (items) => [...new Set(items)];

export function renderReport({ settings, environment, install, speed, loss }) {
  const allCells = summariseCells(speed);
  const cells = allCells.filter(({ workload }) => workload !== "long");
  const cpuColumns = [
    "subject",
    "framework",
    "workload",
    "untraced call",
    "bare recorder",
    "added",
    "fastest peer",
    "peer ÷ added",
    "goal",
    "result",
  ];
  return [
    section("Goals: CPU µs per call", table(cpuColumns, cpuGoals(cells))),
    section("Other goals", table(["framework", "what", "runtape", "at most", "result"], otherGoals(allCells))),
    section("Fastest complete peer, by added CPU µs per call", fastestPeers(cells)),
    section("Added CPU µs per call: median (quartiles); `none` is absolute", byWorkload(cells, cpuCell)),
    section("Total time ÷ `none`: median (quartiles)", byWorkload(cells, timeCell)),
    section("Peak RSS in MB over `none`; `none` is absolute", byWorkload(cells, rssCell)),
    section("Bytes per 50-turn run, and footprint on top of the framework", footprints(cells, install)),
    section("Calls delivered", losses(loss)),
    section("Setup", setup(settings, environment)),
  ]
    .filter(Boolean)
    .join("\n\n");
}

const section = (title, body) => body && `## ${title}\n\n${body}`;

function table(header, rows) {
  if (rows.length === 0) return "";
  return [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

const cpuCell = (row) => withQuartiles(row.cpuUs, integer);
const timeCell = (row) => (row.role === "baseline" ? "1" : withQuartiles(row.timeRatios, decimal));
const rssCell = (row) => integer(row.rssBytes / 1e6);

/** One line per framework and subject, one column per workload. */
function byWorkload(cells, format) {
  const lines = [...Map.groupBy(cells, ({ framework }) => framework)].flatMap(([framework, columns]) =>
    columns[0].rows.map(({ subject }) => {
      const rows = columns.map((cell) => cell.rows.find((row) => row.subject === subject));
      return [framework, subject, ...rows.map((row) => row.problem ?? format(row))];
    }),
  );
  return table(["framework", "subject", ...unique(cells.map(({ workload }) => workload))], lines);
}

function fastestPeers(cells) {
  const describe = (row) => (row ? `${row.subject} ${cpuCell(row)}` : "-");
  const lines = cells.map(({ framework, workload, rows }) => {
    const [first, second] = rankPeers(rows);
    if (!second) return [framework, workload, describe(first), "-", "-", "-"];
    const wins = first.cpuUs.filter((cpu, round) => cpu < second.cpuUs[round]).length;
    const overlap = upperQuartile(first.cpuUs) >= lowerQuartile(second.cpuUs);
    const verdict = [`${wins}/${first.cpuUs.length}`, overlap ? "overlap" : "apart"];
    return [framework, workload, describe(first), describe(second), ...verdict];
  });
  return table(["framework", "workload", "fastest", "runner-up", "rounds won", "quartiles"], lines);
}

function footprints(cells, install) {
  const lines = install.flatMap(({ framework, subject, bytes }) => {
    const rowIn = (cell) => cell?.rows.find((row) => row.subject === subject);
    const ownCells = cells.filter((cell) => cell.framework === framework);
    if (ownCells.length === 0 || rowIn(ownCells[0]).role === "baseline") return [];

    const agent = rowIn(ownCells.find(({ workload }) => workload === "agent"));
    const kilobytes = (key) => (agent ? (agent.problem ?? integer(agent[key] / 1e3)) : "-");
    const setupMs = integer(median(ownCells.map((cell) => rowIn(cell).setupMs)));
    return [[framework, subject, kilobytes("rawBytesPerRun"), kilobytes("bytesPerRun"), setupMs, decimal(bytes / 1e6)]];
  });
  return table(
    ["framework", "subject", "uncompressed KB", "sent or stored KB", "import + setup ms", "install MB"],
    lines,
  );
}

function losses(trials) {
  const outcome = ({ delivered, made, error }) => `${integer(delivered)}/${integer(made)}${error ? ` (${error})` : ""}`;
  const groups = Map.groupBy(trials, ({ framework, subject }) => `${framework} ${subject}`);
  const lines = Array.from(groups.values(), (group) => [group[0].framework, group[0].subject, ...group.map(outcome)]);
  return table(["framework", "subject", ...unique(trials.map(({ scenario }) => scenario))], lines);
}

function setup(settings, { node, platform, cpu, cores, memoryBytes, versions }) {
  const list = (entries, format) => Object.entries(entries).map(format).join(", ");
  return [
    `- Hardware: ${cpu}, ${cores} cores, ${integer(memoryBytes / 2 ** 30)} GiB; ${platform}; Node ${node}`,
    `- Settings: ${list(settings, ([name, value]) => `${name.toUpperCase()}=${value}`)}`,
    `- Versions: ${list(versions, ([name, version]) => `\`${name}\` ${version}`)}`,
  ].join("\n");
}
