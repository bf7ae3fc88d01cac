import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ANSWER, createApp, pinned, SCOPED, surroundings } from "../app.ts";
import { ROOT, run } from "../shell.ts";

test("the light install records an unchanged program, and brings no other package", async () => {
  const app = await createApp(["unchanged"], [SCOPED["@runtape/core"], pinned("openai")]);
  const installed = readdirSync(join(app, "node_modules")).filter((name) => !name.startsWith("."));
  expect(installed).toEqual(["@runtape", "openai"]);

  const { env } = await surroundings();
  const output = await run(app, ["node", "--import", "@runtape/core/register", "agent.mjs"], env);
  expect(output).toEqual({ stdout: `${ANSWER}\n`, stderr: "" });
  const { stdout } = await run(app, ["node", join(ROOT, "packages/cli/dist/bin.mjs"), "runs", "--json"], env);
  expect(JSON.parse(stdout)).toMatchObject([{ status: "completed", output: ANSWER }]);
});
