import { defineConfig } from "tsdown";
import { library, licences, SOURCE } from "../../tsdown.base.ts";

export default defineConfig([
  library(),
  {
    entry: { bin: "src/bin.ts", "command/program": "src/program.ts" },
    format: "esm",
    dts: false,
    fixedExtension: true,
    report: false,
    // From source, so that chunks follow what each command uses, and not the entries of the packages.
    inputOptions: { resolve: { conditionNames: [SOURCE, "import", "node", "default"] } },
    outputOptions: {
      chunkFileNames: "command/[name]-[hash].mjs",
      // Each file takes a while to load, so what every command needs is one.
      codeSplitting: { groups: [{ name: "reading", tags: ["$initial"], test: (id) => !id.endsWith("bin.ts") }] },
    },
    // The demo brings its own OpenAI client, and uses the other frameworks where the app has them.
    deps: {
      onlyBundle: false,
      alwaysBundle: [/^openai/],
      neverBundle: [/^@ai-sdk\//, /^@langchain\//, "ai", "langchain"],
    },
    plugins: licences("command/THIRD-PARTY.txt"),
  },
]);
