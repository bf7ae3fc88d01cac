import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const here = import.meta.dirname;
export const MLFLOW = join(here, ".mlflow", "bin", "mlflow");

function run(command, ...args) {
  const { error, status } = spawnSync(command, args, { cwd: here, stdio: "inherit" });
  if (error || status !== 0)
    throw new Error(`The backend tests need ${command}, which failed: ${error?.message ?? status}`);
}

/** Both are too large for the default install. */
export default function install() {
  if (!existsSync(join(here, "node_modules", "chdb"))) run("npm", "install", "--no-package-lock", "--ignore-scripts");
  if (existsSync(MLFLOW)) return;
  run(
    "micromamba",
    "create",
    "-y",
    "-p",
    join(here, ".mlflow"),
    "--override-channels",
    "-c",
    "conda-forge",
    "mlflow=3.10",
  );
}
