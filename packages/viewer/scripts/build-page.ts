// Builds app/ into one script and one style sheet, fonts included, as strings that the server imports.
import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build, defaultClientConditions } from "vite";

const root = fileURLToPath(new URL("../app", import.meta.url));
const result = await build({
  root,
  configFile: false,
  logLevel: "warn",
  define: { "process.env.NODE_ENV": '"production"' },
  resolve: { conditions: ["runtape-source", ...defaultClientConditions] },
  build: {
    write: false,
    reportCompressedSize: false,
    lib: { entry: "main.tsx", formats: ["iife"], name: "runtape", cssFileName: "style" },
    rolldownOptions: { checks: { moduleLevelDirective: false }, output: { comments: { legal: true } } },
  },
});

const files = [result].flat().flatMap((bundle) => ("output" in bundle ? bundle.output : []));
const code = files.flatMap((file) => (file.type === "chunk" ? [file.code] : [])).join("");
const style = files.flatMap((file) => (file.type === "asset" ? [String(file.source)] : [])).join("");
// The HTML parser acts on these sequences even inside a script's strings.
const script = code.replaceAll(/<(?=!--|\/?script)/gi, String.raw`\x3C`);

await writeFile(
  new URL("../src/generated/page.js", import.meta.url),
  `export const script = ${JSON.stringify(script)};\nexport const style = ${JSON.stringify(style)};\n`,
);
