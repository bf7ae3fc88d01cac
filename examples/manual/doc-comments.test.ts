import { globSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@runtape/scripted-provider/testing";
import { API, SymbolFlags } from "typescript/sync";
import { afterAll, expect, test } from "vitest";
import { read, root } from "./pages.ts";

const api = new API({ cwd: root });
afterAll(() => api.close());
const { options } = api.parseConfigFile(join(root, "tsconfig.json"));

const entries = Object.entries(JSON.parse(read("packages/cli/package.json")).exports).flatMap(([path, conditions]) => {
  const source = conditions["runtape-source"];
  return source ? { entry: `runtape${path.slice(1)}`, file: join(root, "packages/cli", source) } : [];
});

const program = api.createProgram(
  entries.map(({ file }) => file),
  options,
);
const { checker } = program.getProject();
const publicExports = entries.flatMap(({ entry, file }) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).map((exported) => {
    const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const isValue = (symbol.flags & SymbolFlags.Value) !== 0;
    return { entry, name: exported.name, isValue, comment: checker.getDocumentationCommentOfSymbol(symbol) };
  }),
);

test("each public export has a doc comment", () => {
  expect(publicExports.map(({ name }) => name)).toContain("createRecorder");
  expect(publicExports.filter(({ comment }) => !comment).map(({ entry, name }) => `${entry}: ${name}`)).toEqual([]);
});

const examples = globSync("packages/*/src/**/*.ts", { cwd: root }).flatMap((source) =>
  Array.from(read(source).matchAll(/\* @example\n(.*?)\*\//gs), ([, code]) => ({
    source,
    code: code.replaceAll(/^ *\* ?/gm, ""),
  })),
);

/** An example leaves out its imports. */
function moduleOf(code) {
  const used = publicExports.filter(({ name, isValue }) => isValue && new RegExp(`(?<![.\\w])${name}[(.]`).test(code));
  return [...used.map(({ entry, name }) => `import { ${name} } from "${entry}";`), code, "export {};"].join("\n");
}

test("the examples in doc comments type-check", () => {
  const dir = tempDir();
  symlinkSync(join(root, "examples/node_modules"), join(dir, "node_modules"), "junction");
  const modules = examples.map(({ source, code }, at) => ({ source, code, file: join(dir, `${at}.mts`) }));
  for (const { file, code } of modules) writeFileSync(file, moduleOf(code));
  const files = [join(import.meta.dirname, "example-names.d.ts"), ...modules.map(({ file }) => file)];
  const typeRoots = [join(root, "node_modules/@types")];
  const checked = api.createProgram(files, { ...options, typeRoots, declaration: false, isolatedDeclarations: false });
  const faults = modules.flatMap(({ source, code, file }) =>
    [...checked.getSyntacticDiagnostics(file), ...checked.getSemanticDiagnostics(file)].map(
      ({ text }) => `${source}: ${text}\n${code}`,
    ),
  );
  expect(examples.length).toBeGreaterThan(0);
  expect(faults).toEqual([]);
});
