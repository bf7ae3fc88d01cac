import { realpathSync } from "node:fs";
import { resolve, sep } from "node:path";
import { defineConfig, type Rolldown } from "tsdown";
import { library, licences, SOURCE } from "../../tsdown.base.ts";

const LAZY = "\0lazy:";
// The bundler names a module by its real path.
const ALWAYS_LOADED = ["node_modules/commander", "src/commands", "src/terminal"].map(
  (folder) => realpathSync(folder) + sep,
);

const isAlwaysLoaded = (importer = ""): boolean => ALWAYS_LOADED.some((folder) => resolve(importer).startsWith(folder));

/**
 * To import a module of Node's loads it and all that it exports, which takes a tenth of a quick command's time. So
 * what every command loads gets stand-ins, which load what is used. The bundler keeps only an export's prototype as it is.
 */
const lazyBuiltins: Rolldown.Plugin = {
  name: "lazy-builtins",
  resolveId: {
    order: "pre",
    handler: (id, importer) => (id.startsWith("node:") && isAlwaysLoaded(importer) ? LAZY + id : null),
  },
  load(id) {
    if (!id.startsWith(LAZY)) return null;
    const builtin = `process.getBuiltinModule("${id.slice(LAZY.length)}")`;
    return `module.exports = Object.create(new Proxy({}, { get: (_, key) => ${builtin}[key] }));`;
  },
};

export default defineConfig([
  library(),
  {
    entry: { bin: "src/bin.ts", "command/program": "src/program.ts" },
    format: "esm",
    dts: false,
    fixedExtension: true,
    report: false,
    // Less text is read sooner. Names stay, for the stacks of errors.
    minify: { compress: true, mangle: false },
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
    plugins: [lazyBuiltins, licences("command/THIRD-PARTY.txt")],
  },
]);
