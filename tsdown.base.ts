import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import license from "rollup-plugin-license";
import type { UserConfig } from "tsdown";

/** The export condition that resolves a workspace package to its source. */
export const SOURCE = "runtape-source";

/** Keeps the notices of the libraries that a build takes in. */
export function licences(file: string): UserConfig["plugins"] {
  return [license({ thirdParty: { multipleVersions: true, output: { file: resolve("dist", file) } } })];
}

/** Builds each export of the package in the current folder, as ESM and CommonJS. Its dev dependencies are bundled. */
export function library(): UserConfig {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as {
    exports: Record<string, Record<string, string>>;
  };
  return {
    cwd: process.cwd(),
    entry: Object.values(exports).flatMap((conditions) => conditions[SOURCE] ?? []),
    format: ["esm", "cjs"],
    dts: true,
    fixedExtension: true,
    report: false,
    checks: { legacyCjs: false },
    // V8 keeps a module's text in memory, at two bytes a character if any needs them. Lines stay, for stacks.
    minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
    // Jest refuses `import()` without a flag.
    outputOptions: { dynamicImportInCjs: false, comments: { jsdoc: false } },
    deps: { onlyBundle: false },
    plugins: licences("THIRD-PARTY.txt"),
  };
}
