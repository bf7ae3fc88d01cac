// `pnpm bench`: installs the peers and the packed runtape beside this file, then runs the benchmark on Node 24.

import { execSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const here = import.meta.dirname;
const run = (command, cwd = here) => execSync(command, { cwd, stdio: ["ignore", "pipe", "inherit"], encoding: "utf8" });

const out = join(here, "out");
mkdirSync(out, { recursive: true });
const tarball = run(`npm pack --silent --pack-destination "${out}"`, join(here, "../../packages/cli")).trim();
rmSync(join(here, "node_modules/runtape"), { recursive: true, force: true });
run(`npm install --silent --no-save "${join(out, tarball)}"`);
const node = join(here, "node_modules/node/bin/node");
if (!existsSync(node)) run("npm rebuild node --ignore-scripts=false");
execSync(`"${node}" run.mjs`, { cwd: here, stdio: "inherit" });
