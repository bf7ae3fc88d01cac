// Builds the packages when this repository is installed or packed. It may run on the user's own Node.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const { packageManager, scripts } = JSON.parse(readFileSync("package.json", "utf8"));

// npm's own output, such as that of `npm pack --json`, must stay alone on standard output.
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2], env: { ...process.env, CI: "true" } });

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // npm knows nothing of the pnpm workspace.
  run(`npx -y ${packageManager} install --frozen-lockfile`);
  run(`npx -y ${packageManager} run build`);
} else if (!existsSync("packages/cli/dist")) {
  // Otherwise a fresh checkout would pack empty packages.
  run(scripts.build);
}
