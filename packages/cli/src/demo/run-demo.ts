import { explainRun, formatCost, formatUsd, plural, shortId } from "@runtape/analysis";
import { createRecorder, LimitExceededError, readRun, type Run } from "@runtape/core";
import { resolveStoreDir } from "@runtape/core/store";
import { startProvider } from "@runtape/scripted-provider";
import { escapeLine } from "../terminal/escape.ts";
import { explanationLines } from "../terminal/explanation-view.ts";
import { print, printLines, warn } from "../terminal/output.ts";
import { treeLines } from "../terminal/run-view.ts";
import { style } from "../terminal/style.ts";
import { dirFlag, paragraph } from "../terminal/text.ts";
import type { Agent } from "./agents.ts";
import { FRAMEWORKS, loadAgent, type Framework } from "./frameworks.ts";
import { incident, incidentScript, MAX_COST_USD } from "./incident.ts";

const PACKAGES: Record<Framework, string> = {
  openai: "openai",
  "ai-sdk": "ai @ai-sdk/openai",
  langchain: "langchain @langchain/core @langchain/openai",
};

export async function runDemo(dir: string | undefined, only: Framework | undefined): Promise<void> {
  // The demo stays offline and records afresh, whatever the shell has set up for the user's own app.
  for (const name of Object.keys(process.env))
    if (/^(?:LANGSMITH_|LANGCHAIN_|RUNTAPE_REPLAY)/.test(name)) delete process.env[name];

  print(style.bold("A support agent's search tool is down, and the agent will not stop trying it."));
  const setting = `Its runs have a limit of ${formatUsd(MAX_COST_USD)}. The frameworks are real. The model is a scripted provider on this machine, with made-up token counts: no key, no network, no real cost.`;
  await printLines([...paragraph(setting).map((line) => style.dim(line)), ""]);

  const runs: Run[] = [];
  for (const framework of only ? [only] : FRAMEWORKS) {
    const agent = await loadAgent(framework).catch((error: unknown) => {
      const isMissing = (error as NodeJS.ErrnoException).code === "ERR_MODULE_NOT_FOUND";
      const reason = isMissing ? `needs npm install ${PACKAGES[framework]}` : `did not load: ${String(error)}`;
      if (only) throw new Error(`The ${framework} demo ${reason}`, { cause: error });
      print(style.dim(`  ${framework.padEnd(10)} skipped: ${escapeLine(reason)}`));
    });
    if (agent) runs.push(await recordIncident(dir, framework, agent));
  }
  const [run] = runs;
  if (!run) throw new Error("No framework could be loaded.");

  const id = shortId(run.id);
  await printLines([heading(`runtape show ${id}`), ...treeLines(run, true)]);
  await printLines([heading(`runtape explain ${id}`), ...explanationLines(run, explainRun(run))]);
  await printLines(nextSteps(run, dir));
}

async function recordIncident(dir: string | undefined, framework: Framework, agent: Agent): Promise<Run> {
  const provider = await startProvider(incidentScript);
  const recorder = createRecorder({ dir, limits: { maxCostUsd: MAX_COST_USD }, onError: warn });
  try {
    const outcome = await recorder
      .run(`support (${framework} demo)`, { metadata: { demo: true } }, () =>
        agent({ ...incident, recorder, baseUrl: provider.url }),
      )
      .catch((error: unknown) => error);
    const stop = LimitExceededError.find(outcome);
    if (!stop) throw new Error(`The ${framework} agent should have reached its limit, but gave: ${String(outcome)}`);
    await recorder.flush();
    const run = await readRun(resolveStoreDir(dir), stop.runId);
    const figures = `after ${plural(provider.requests.length, "request")} and ${formatCost(run.totals.billed)}`;
    print(`  ${framework.padEnd(10)} ${style.yellow("stopped")} ${figures}  ${style.dim(`run ${shortId(run.id)}`)}`);
    return run;
  } finally {
    await Promise.all([recorder.close(), provider.close()]);
  }
}

function heading(command: string): string {
  return `\n${style.dim("$")} ${style.cyan(command)}\n`;
}

function nextSteps(run: Run, dir: string | undefined): string[] {
  const store = dir === undefined ? "" : dirFlag(dir);
  const steps = [
    ["ui", "step through it in a browser"],
    [
      `show ${shortId(run.id)} ${run.spans.findIndex((span) => span.status === "error") + 1}`,
      "read the first failed call",
    ],
    ["runs", "list what has been recorded"],
  ] as const;
  const width = Math.max(...steps.map(([command]) => command.length)) + store.length;
  const lines = steps.map(
    ([command, purpose]) => `  ${style.cyan(`npx runtape ${(command + store).padEnd(width)}`)}  ${style.dim(purpose)}`,
  );
  return [`\n${style.bold("Next")}`, ...lines];
}
