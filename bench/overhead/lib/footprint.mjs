// Sizes on disk, and versions, of installed packages.

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/** Total size of the files below `dir`, leaving out nested `node_modules`. */
export function directoryBytes(dir) {
  let total = 0;
  for (const entry of readdirSync(dir, { withFileTypes: true })) {
    const path = join(dir, entry.name);
    if (entry.isFile()) total += statSync(path).size;
    else if (entry.isDirectory() && entry.name !== "node_modules") total += directoryBytes(path);
  }
  return total;
}

/** The directory of an installed package, or undefined. */
export function findPackage(name, from = import.meta.dirname) {
  const dir = join(from, "node_modules", name);
  if (existsSync(join(dir, "package.json"))) return realpathSync(dir);
  return dirname(from) === from ? undefined : findPackage(name, dirname(from));
}

const readManifest = (dir) => JSON.parse(readFileSync(join(dir, "package.json")));

export const packageVersion = (name) => readManifest(findPackage(name)).version;

/** Bytes that `names` and their dependencies add to a project that already has `existing`. */
export function addedInstallBytes(names, existing) {
  const added = withDependencies(names).difference(withDependencies(existing));
  return [...added].reduce((total, dir) => total + directoryBytes(dir), 0);
}

function withDependencies(names, from, found = new Set()) {
  for (const name of names) {
    const dir = findPackage(name, from);
    if (!dir || found.has(dir)) continue;
    found.add(dir);
    const { dependencies, optionalDependencies } = readManifest(dir);
    withDependencies(Object.keys({ ...dependencies, ...optionalDependencies }), dir, found);
  }
  return found;
}
