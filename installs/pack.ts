import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { NODE_22, ROOT, run } from "./shell.ts";

export const manifestIn = (...folder) => JSON.parse(readFileSync(join(...folder, "package.json"), "utf8"));

/** Packs every published package of a built checkout, and gives each tarball's path by the package's name. */
export async function packAll(checkout, destination) {
  const tarballs = {};
  for (const name of readdirSync(join(checkout, "packages"))) {
    const folder = join(checkout, "packages", name);
    const manifest = manifestIn(folder);
    if (manifest.private) continue;
    tarballs[manifest.name] = join(destination, `${name}.tgz`);
    await run(folder, ["pnpm", "pack", "--out", tarballs[manifest.name]], NODE_22);
  }
  return tarballs;
}

export default async function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "runtape-installs-"));
  provide("scratch", scratch);
  provide("tarballs", await packAll(ROOT, scratch));
  return () => rmSync(scratch, { recursive: true });
}
