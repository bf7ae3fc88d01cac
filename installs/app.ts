import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished } from "vitest";
import { startReceiver } from "../packages/otlp/test/receiver.ts";
import { testProvider } from "../packages/scripted-provider/src/testing.ts";
import { manifestIn } from "./pack.ts";
import { MACHINE, NODE_22, ROOT, run } from "./shell.ts";

export const ANSWER = "Hello from the scripted provider.";
export const { runtape: TARBALL, ...SCOPED } = inject("tarballs");
export const NODES = [
  { node: "the machine's Node", env: MACHINE },
  { node: "Node 22", env: NODE_22 },
];

const MODULES = join(ROOT, "examples", "node_modules");

/** A framework at the version that the rest of the suite uses. */
export const pinned = (name) => `${name}@${manifestIn(MODULES, name).version}`;
export const FRAMEWORKS = [
  ..."openai ai @ai-sdk/openai langchain @langchain/core @langchain/openai zod".split(" ").map(pinned),
  // LangChain takes its newest release, which may not bundle.
  `langsmith@${manifestIn(realpathSync(join(MODULES, "langchain")), "..", "langsmith").version}`,
];

/** A folder outside the checkout. The space is there to trip whatever builds a path or a URL wrongly. */
export const newFolder = () => mkdtempSync(join(inject("scratch"), "my app-"));

/** Copies folders of `apps/` into a new app, and installs packages there with the machine's npm. */
export async function createApp(templates, packages) {
  const dir = newFolder();
  writeFileSync(join(dir, "package.json"), JSON.stringify({ name: "app", private: true }));
  for (const name of templates) cpSync(join(import.meta.dirname, "apps", name), dir, { recursive: true });
  await run(dir, ["npm", "install", "--prefer-offline", ...packages]);
  return dir;
}

/** Points the app's imports of `runtape`, or only those of its subpaths, at the scoped packages. */
export function importScoped(dir, { core }) {
  for (const name of readdirSync(dir).filter((file) => /\.[cm]?[jt]s$/.test(file))) {
    const text = readFileSync(join(dir, name), "utf8").replaceAll('"runtape/', '"@runtape/');
    writeFileSync(join(dir, name), core ? text.replaceAll('"runtape"', '"@runtape/core"') : text);
  }
}

/** The variables of one test: a store, a provider and an OTLP receiver of its own. */
export async function surroundings(base = MACHINE, script?) {
  const [provider, receiver] = await Promise.all([testProvider(script), startReceiver()]);
  onTestFinished(() => receiver.close());
  const env = {
    ...base,
    RUNTAPE_DIR: newFolder(),
    OPENAI_BASE_URL: provider.url,
    OPENAI_API_KEY: "scripted",
    TRACES_URL: receiver.url,
  };
  return { env, provider, receiver };
}

export const npx = (dir, args, env) => run(dir, ["npx", "--no-install", ...args], env);

/** Starts a server that ends with the test, and gives the first match of `ready` in its output. */
export async function serve(dir, [command, ...args], env, ready, input = "") {
  const child = spawn(command, args, { cwd: dir, env });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  child.stdin.write(input);
  const output = { stdout: "", stderr: "" };
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  return new Promise((resolve, reject) => {
    child.on("close", () => reject(new Error(`${command} ended: ${output.stdout}${output.stderr}`)));
    child.stdout.on("data", (chunk) => {
      const match = ready.exec((output.stdout += chunk));
      if (match) resolve({ match: match[0], output });
    });
  });
}

/** Every agent in `apps/` asks a model, calls one tool, and asks again. */
export function expectAgentRun(recorded) {
  expect(recorded).toMatchObject({ status: "completed", totals: { turns: 2 } });
  const calls = recorded.spans.filter(({ kind }) => kind !== "step");
  expect(calls.map(({ name, status }) => `${name} ${status}`)).toEqual([
    "chat gpt-4o ok",
    "weather ok",
    "chat gpt-4o ok",
  ]);
  expect(recorded.totals.billed.costUsd).toBeGreaterThan(0);
}

export async function expectLastRun(dir, env, name) {
  const { stdout, stderr } = await npx(dir, ["runtape", "show", "last", "--json"], env);
  expect(stderr).toBe("");
  expect(JSON.parse(stdout).name).toBe(name);
  expectAgentRun(JSON.parse(stdout));
}

/** The receiver has `count` whole runs of the agent, each in a trace of its own. */
export function expectSent(receiver, count = 1) {
  const traces = Object.values(Object.groupBy(receiver.spans, ({ traceId }) => traceId));
  const calls = traces.map((spans) => spans.map(({ name }) => name).filter((name) => /^(?:chat |execute_)/.test(name)));
  expect(calls.map((names) => names.sort())).toEqual(
    Array.from({ length: count }, () => ["chat gpt-4o", "chat gpt-4o", "execute_tool weather"]),
  );
}

/** The last commit, with nothing installed or built. */
export async function freshClone() {
  const dir = newFolder();
  await run(ROOT, ["git", "clone", "--quiet", ".", dir]);
  return dir;
}
