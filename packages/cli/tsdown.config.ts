import { defineConfig } from "tsdown";
import { library, licences } from "../../tsdown.base.ts";

export default defineConfig([
  library(),
  {
    entry: "src/bin.ts",
    format: "esm",
    dts: false,
    fixedExtension: true,
    report: false,
    outputOptions: { chunkFileNames: "command/[name]-[hash].mjs" },
    // The demo brings its own OpenAI client, and uses the other frameworks where the app has them.
    deps: {
      onlyBundle: false,
      alwaysBundle: [/^openai/],
      neverBundle: [/^@ai-sdk\//, /^@langchain\//, "ai", "langchain"],
    },
    plugins: licences("command/THIRD-PARTY.txt"),
  },
]);
