import { defineConfig } from "vitest/config";

// Workspace packages resolve to their source, in tests and in the processes that tests start.
const conditions = ["runtape-source", "node"];

export default defineConfig({
  ssr: { resolve: { conditions } },
  // Node has no decorators yet, so they must be compiled.
  oxc: { target: "node22" },
  test: {
    include: ["packages/*/test/**/*.test.ts", "examples/**/*.test.ts"],
    env: { NODE_OPTIONS: "--conditions=runtape-source --disable-warning=ExperimentalWarning" },
    setupFiles: ["vitest.setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
