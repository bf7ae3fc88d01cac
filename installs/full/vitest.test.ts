import { expect, test } from "vitest";
import { createApp, npx, pinned, surroundings, TARBALL } from "../app.ts";
import { NODE_22 } from "../shell.ts";

test.each(["3", "5.1.2"])(
  "an app's own vitest %s records a tape, replays it, and knows the matchers' types",
  async (version) => {
    const app = await createApp(
      ["vitest"],
      [TARBALL, pinned("openai"), `vitest@${version}`, "typescript@7.1.2", "@types/node@22"],
    );
    const { env, provider } = await surroundings(NODE_22);
    await npx(app, ["vitest", "run"], { ...env, CI: undefined, GITHUB_ACTIONS: undefined });
    await npx(app, ["vitest", "run"], { ...env, CI: "true" });
    expect(provider.requests).toHaveLength(1);
    await npx(app, ["tsc", "agent.test.mts", "--strict", "--noEmit", "--skipLibCheck", "--module", "nodenext"]);
  },
);
