// runtape's figures beside its goals, each a ratio within this run.

import { median, rankPeers } from "./summary.mjs";

/** How many times our added CPU the fastest peer's should be. */
const LEADS = {
  runtape: { chat: 2, stream: 2, support: 3, agent: 5 },
  "runtape-otlp": { support: 1, agent: 1 },
};
/** A cell also meets its goal if it is ahead of every peer, and costs at most this many times the `bare` recorder. */
const NEAR_BARE = 1.3;

const verdict = (met) => (met ? "met" : "missed");
const rowOf = (cell, subject) => cell?.rows.find((row) => row.subject === subject && !row.problem);

export function cpuGoals(cells) {
  return Object.entries(LEADS).flatMap(([subject, leads]) =>
    cells.flatMap((cell) => {
      const [own, [peer], floor] = [rowOf(cell, subject), rankPeers(cell.rows), rowOf(cell, "bare")];
      const goal = leads[cell.workload];
      if (!own || !peer || !goal) return [];
      const [added, best, call] = [own, peer, rowOf(cell, "none")].map((row) => median(row.cpuUs));
      const bare = floor ? median(floor.cpuUs) : NaN;
      const isNearBare = added < best && added <= bare * NEAR_BARE;
      const result = added * goal <= best ? "met" : isNearBare ? "met, by the floor" : "missed";
      const figures = [...[call, bare, added].map(Math.round), `${peer.subject} ${Math.round(best)}`];
      return [[subject, cell.framework, cell.workload, ...figures, (best / added).toFixed(2), goal, result]];
    }),
  );
}

export function otherGoals(cells) {
  return [...Map.groupBy(cells, (cell) => cell.framework)].flatMap(([framework, own]) => {
    const [chat, agent, long] = ["chat", "agent", "long"].map((workload) =>
      own.find((cell) => cell.workload === workload),
    );
    const [onChat, onAgent, onLong] = [chat, agent, long].map((cell) => rowOf(cell, "runtape"));
    const goals = [];
    const add = (what, figure, limit, digits = 0) =>
      goals.push([framework, what, figure.toFixed(digits), limit.toFixed(digits), verdict(figure <= limit)]);
    if (onAgent) add("stored KB per 50-turn run", onAgent.bytesPerRun / 1000, 150);
    if (onAgent && onLong) add("bytes of 500 turns ÷ 50 turns", onLong.bytesPerRun / onAgent.bytesPerRun, 11, 1);
    if (onLong) add("added CPU µs per call at 500 turns", median(onLong.cpuUs), 1000);
    const networked = agent ? rankPeers(agent.rows).filter(({ subject }) => subject !== "ai-devtools") : [];
    if (onAgent && networked.length > 0) {
      add(
        "added peak MB on agent",
        onAgent.rssBytes / 1e6,
        Math.min(...networked.map((row) => row.rssBytes)) / 3 / 1e6,
      );
    }
    const langfuse = rowOf(chat, "langfuse");
    if (onChat && langfuse) add("added ms to the end of the first call", onChat.startUpMs, langfuse.startUpMs);
    return goals;
  });
}
