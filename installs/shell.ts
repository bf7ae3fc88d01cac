import { execFile } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";

export const ROOT = dirname(import.meta.dirname);

// What the test runner and the developer's shell have set is no part of a user's machine.
const NOT_INHERITED =
  /^(?:npm_(?!config_registry)|pnpm_config_|NODE_|VITEST|RUNTAPE_|OPENAI_|OTEL_|LANGSMITH_|LANGCHAIN_)/;
const inherited = Object.entries(process.env).filter(
  ([name]) => !NOT_INHERITED.test(name) || name === "NODE_EXTRA_CA_CERTS",
);
const ownPath = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));

/** The machine's own Node and npm, without this repository's tools. */
export const MACHINE = {
  ...Object.fromEntries(inherited),
  PATH: ownPath.join(delimiter),
  NO_COLOR: "1",
  DO_NOT_TRACK: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  WRANGLER_SEND_METRICS: "false",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
};

export const NODE_22 = { ...MACHINE, PATH: [join(ROOT, "node_modules", ".bin"), ...ownPath].join(delimiter) };

/** Rejects with the command's output if it fails. */
export async function run(cwd, [command, ...args], env = MACHINE) {
  try {
    return await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}
