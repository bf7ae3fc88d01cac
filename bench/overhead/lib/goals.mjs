// runtape's figures beside its goals, each a ratio within this run.

import { median, rankPeers } from "./summary.mjs";

const CPU_SHARE = {
  runtape: { chat: 1 / 2, stream: 1 / 2, agent: 1 / 5 },
  "runtape-otlp": { chat: 1, stream: 1, agent: 1 / 2 },
};
/** A cell also meets its goal within this share of the bare call above `empty-hooks`. */
const FLOOR_MARGIN = 0.05;

const verdict = (met) => (met ? "met" : "missed");
const rowOf = (cell, subject) => cell?.rows.find((row) => row.subject === subject && !row.problem);

export function cpuGoals(cells) {
  return Object.entries(CPU_SHARE).flatMap(([subject, shares]) =>
    cells.flatMap((cell) => {
      const [own, [peer], floor] = [rowOf(cell, subject), rankPeers(cell.rows), rowOf(cell, "empty-hooks")];
      if (!own || !peer) return [];
      const [added, best, bare] = [own, peer, rowOf(cell, "none")].map((row) => median(row.cpuUs));
      const hooks = floor ? median(floor.cpuUs) : 0;
      const share = shares[cell.workload];
      const result =
        added <= best * share ? "met" : added <= hooks + bare * FLOOR_MARGIN ? "met, by the floor" : "missed";
      const figures = [bare, hooks, added].map(Math.round);
      return [
        [
          subject,
          cell.framework,
          cell.workload,
          ...figures,
          `${peer.subject} ${Math.round(best)}`,
          (added / best).toFixed(2),
          share,
          result,
        ],
      ];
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
