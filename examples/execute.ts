import { execFile } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { promisify } from "node:util";
import { testProvider } from "@runtape/scripted-provider/testing";
import { testReceiver } from "../packages/otlp/test/helpers.ts";

const loopbackOnly = new URL("../vitest.setup.ts", import.meta.url).href;

/** Runs a program on the built packages, with every endpoint pointed at a local provider and other hosts refused. */
export async function execute([command, ...args], cwd) {
  const { url, origin } = await testProvider();
  const collector = await testReceiver();
  const env = {
    PATH: `${dirname(process.execPath)}${delimiter}${process.env.PATH}`,
    NODE_OPTIONS: `--no-warnings --import ${loopbackOnly}`,
    ANTHROPIC_API_KEY: "scripted",
    ANTHROPIC_BASE_URL: origin,
    GEMINI_API_KEY: "scripted",
    GOOGLE_GEMINI_BASE_URL: origin,
    OPENAI_API_KEY: "scripted",
    OPENAI_BASE_URL: url,
    OTEL_EXPORTER_OTLP_ENDPOINT: new URL(collector.url).origin,
  };
  return promisify(execFile)(command, args, { cwd, env });
}

export const run = (program, cwd) => execute([process.execPath, program], cwd);
