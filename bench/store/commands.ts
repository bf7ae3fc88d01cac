// node -C runtape-source bench/store/commands.ts [SPANS] [PATTERN]
// The CPU time of each command and MCP tool whose name matches, on a store of 100 runs and on a large one. It needs
// `pnpm build`. RUNTAPE_STORE names a store from make-store.ts to copy, in the place of making the large one.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listRuns } from "../../packages/core/src/store.ts";
import { reports } from "../../packages/duckdb/src/index.ts";
import { commandMs, McpSession } from "./cpu-time.ts";
import { here, node } from "./processes.ts";

const [spans = "1000000", pattern = ""] = process.argv.slice(2);
const GROUP_BY = "SELECT model, count(*), sum(cost_usd) FROM llm_calls GROUP BY model";
const GROUPS = { a: "model=gpt-4o", b: "model=gpt-4o-mini" };
const ROUNDS = 3;
/** What takes longer is measured once. */
const LONG_MS = 2000;
const scratch = mkdtempSync(join(tmpdir(), "runtape-bench-"));

interface Sample {
  id: string;
  conversationId: string;
  userId: string;
  /** Another one each time. */
  oldId: string;
}

/** Those that change the store come last. `out` is a path at which nothing is yet. */
function commandsFor({ id, conversationId, userId, oldId }: Sample, out: string): Record<string, string[]> {
  return {
    runs: ["runs"],
    "runs --user": ["runs", "--all", "--user", userId],
    "runs --status, with no match": ["runs", "--status", "failed"],
    show: ["show", id],
    explain: ["explain", id],
    diff: ["diff", id, "last"],
    conversation: ["conversation", conversationId],
    tail: ["tail", id],
    sql: ["sql", GROUP_BY],
    problems: ["problems"],
    compare: ["compare", GROUPS.a, GROUPS.b],
    "search, a common word": ["search", "the"],
    "search, with no match": ["search", "xylophone"],
    ...Object.fromEntries(reports.map(({ name }) => [`report ${name}`, ["report", name]])),
    "report cost --by agent": ["report", "cost", "--by", "agent"],
    "export, one run": ["export", id],
    "export, one run as html": ["export", id, "--out", `${out}.html`],
    "export --limit 100": ["export", "--limit", "100", "--out", out],
    "export, all as parquet": ["export", "--format", "parquet", "--out", out],
    scan: ["scan"],
    "prune --user --dry-run": ["prune", "--user", userId, "--dry-run"],
    "prune --max-runs --dry-run": ["prune", "--max-runs", "10", "--dry-run"],
    import: ["import", here("../../packages/core/test/fixtures/openjck.json")],
    score: ["score", id, "helpful", "true"],
    "trace record": ["trace", "record", "chat", "--model", "gpt-4o"],
    "prune, one run": ["prune", oldId],
  };
}

function toolsFor({ id: run, conversationId }: Sample): Record<string, object> {
  return {
    list_runs: {},
    get_run: { run },
    get_span: { run, span: 19 },
    explain_run: { run },
    diff_runs: { a: run },
    conversation: { id: conversationId },
    search: { text: "xylophone" },
    problems: {},
    compare: GROUPS,
    report: { report: "cost" },
    query: { sql: GROUP_BY },
    score: { run, name: "correct", value: true },
    trace_record: { operation: "chat", model: "gpt-4o" },
    trace_summary: {},
    trace_export: {},
    trace_reset: {},
  };
}

async function measure(dir: string): Promise<Map<string, number>> {
  const times = new Map<string, number>();
  async function time(name: string, once: (round: number) => number | Promise<number>): Promise<void> {
    if (!new RegExp(pattern).test(name)) return;
    const all = [await once(0)];
    while (all.length < ROUNDS && Math.min(...all) < LONG_MS) all.push(await once(all.length));
    times.set(name, Math.ceil(Math.min(...all)));
  }
  const runs = await listRuns(dir);
  const sample = { ...runs[runs.length >> 1], oldId: "" } as Sample;
  const newPath = (): string => join(mkdtempSync(join(scratch, "out-")), "out");
  commandMs(["sql", "SELECT 1", "--dir", dir]);

  const session = new McpSession(dir);
  const startMs = await session.open();
  await time("mcp", () => startMs);
  for (const [name, input] of Object.entries(toolsFor(sample))) {
    await time(`mcp: ${name}`, () => session.toolMs(name, input));
  }
  await session.close();
  commandMs(["sql", "SELECT 1", "--dir", dir]);
  for (const name of Object.keys(commandsFor(sample, ""))) {
    await time(name, (round) => {
      const args = commandsFor({ ...sample, oldId: runs.at(-1 - round)?.id ?? "" }, newPath())[name] as string[];
      return commandMs([...args, "--dir", dir]);
    });
  }
  return times;
}

try {
  const [small, large] = [join(scratch, "small"), join(scratch, "large")];
  node(here("make-store.ts"), small, "2000");
  if (process.env.RUNTAPE_STORE)
    cpSync(process.env.RUNTAPE_STORE, large, { recursive: true, preserveTimestamps: true });
  else node(here("make-store.ts"), large, spans);
  const [onSmall, onLarge] = [await measure(small), await measure(large)];
  const rows = [...onSmall].map(([name, smallMs]) => {
    const largeMs = onLarge.get(name) as number;
    return { name, smallMs, largeMs, ratio: Number((largeMs / smallMs).toFixed(1)) };
  });
  console.table(rows);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
