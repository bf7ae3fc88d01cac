// Copies what npm needs of packages/cli/package.json to the root, which is the package that a git URL installs.
import { readFileSync, writeFileSync } from "node:fs";

const COPIED =
  "name version description license type sideEffects dependencies peerDependencies peerDependenciesMeta engines";
const MOVED = "bin files main types typesVersions exports";

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));

function move(key, value) {
  if (key === "runtape-source") return undefined;
  return typeof value === "string" ? value.replace(/^(\.\/)?dist\b/, "$1packages/cli/dist") : value;
}

const root = read("../package.json");
const cli = read("../packages/cli/package.json");
const mirrored = { ...root };
for (const field of COPIED.split(" ")) mirrored[field] = cli[field];
for (const field of MOVED.split(" ")) mirrored[field] = JSON.parse(JSON.stringify(cli[field], move));

if (process.argv.includes("--print")) console.log(JSON.stringify(mirrored));
else writeFileSync(new URL("../package.json", import.meta.url), `${JSON.stringify(mirrored, null, 2)}\n`);
