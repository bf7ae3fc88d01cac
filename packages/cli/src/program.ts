import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { registerCompare } from "./commands/compare.ts";
import { registerConversation } from "./commands/conversation.ts";
import { registerDemo } from "./commands/demo.ts";
import { registerDiff } from "./commands/diff.ts";
import { registerEval } from "./commands/eval.ts";
import { registerExplain } from "./commands/explain.ts";
import { registerExport } from "./commands/export.ts";
import { registerImport } from "./commands/import.ts";
import { registerMcp } from "./commands/mcp.ts";
import { registerProblems } from "./commands/problems.ts";
import { registerPrune } from "./commands/prune.ts";
import { registerReport } from "./commands/report.ts";
import { registerRun } from "./commands/run.ts";
import { registerRuns } from "./commands/runs.ts";
import { registerScan } from "./commands/scan.ts";
import { registerScore } from "./commands/score.ts";
import { registerSearch } from "./commands/search.ts";
import { registerShow } from "./commands/show.ts";
import { registerSql } from "./commands/sql.ts";
import { registerStop } from "./commands/stop.ts";
import { registerTail } from "./commands/tail.ts";
import { registerTrace } from "./commands/trace.ts";
import { registerUi } from "./commands/ui.ts";
import { exitWhenPipeCloses, reportFailure } from "./terminal/failure.ts";

const COMMANDS = new Map(
  Object.entries({
    demo: registerDemo,
    run: registerRun,
    runs: registerRuns,
    show: registerShow,
    conversation: registerConversation,
    score: registerScore,
    tail: registerTail,
    explain: registerExplain,
    diff: registerDiff,
    problems: registerProblems,
    compare: registerCompare,
    search: registerSearch,
    eval: registerEval,
    stop: registerStop,
    scan: registerScan,
    sql: registerSql,
    report: registerReport,
    export: registerExport,
    import: registerImport,
    prune: registerPrune,
    ui: registerUi,
    trace: registerTrace,
    mcp: registerMcp,
  }),
);

/**
 * Reading and explaining runs load with the program, as one file. An action that needs more, such as the recorder or
 * DuckDB, imports a module of its own when it runs. To import an entry of the core that way would load all of it.
 */
function createProgram(): Command {
  const program = new Command("runtape")
    .description("A flight recorder for LLM agents. Name a run by the start of its id, or as `last`.")
    .version(manifest.version)
    .option("--dir <path>", "the store (default: $RUNTAPE_DIR, or .runtape)")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("(add --help for usage)")
    .exitOverride()
    .hook("preAction", (root, command) => void command.setOptionValue("dir", root.getOptionValue("dir")));

  // To set up every command takes a good part of a quick one's time.
  const named = COMMANDS.get(process.argv[2] ?? "");
  for (const register of named ? [named] : COMMANDS.values()) register(program);

  return program;
}

/** Runs the command that this process was started with. */
export function main(): Promise<unknown> {
  exitWhenPipeCloses();
  return createProgram().parseAsync().catch(reportFailure);
}
