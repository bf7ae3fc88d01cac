import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["installs/{quick,full}/*.test.ts"],
    globalSetup: ["installs/pack.ts"],
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
