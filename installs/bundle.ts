import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { npx } from "./app.ts";

export const ESBUILD = "esbuild@0.28.2";

export async function bundle(dir, entry, outfile, flags, env?) {
  const { stderr } = await npx(
    dir,
    ["esbuild", entry, "--bundle", "--log-level=warning", `--outfile=${outfile}`, ...flags],
    env,
  );
  expect(stderr).toBe("");
}

/** The edge app as one script. A platform without Node's modules makes the build fail if one is imported. */
export async function bundleWorker(dir, env, ...flags) {
  const values = ["TRACES_URL", "OPENAI_BASE_URL"].map((name) => `--define:process.env.${name}="${env[name]}"`);
  await bundle(dir, "worker.mjs", "worker.out.js", [
    "--platform=browser",
    "--conditions=workerd,edge-light",
    ...values,
    ...flags,
  ]);
  return readFileSync(join(dir, "worker.out.js"), "utf8");
}
