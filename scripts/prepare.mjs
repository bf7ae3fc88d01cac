// Builds the packages when npm installs this repository from a git URL, since npm knows nothing of the pnpm workspace.
// It runs on the user's own Node.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // npm's own output, such as that of `npm pack --json`, must stay alone on standard output.
  const options = { stdio: ["ignore", 2, 2], env: { ...process.env, CI: "true" } };
  for (const command of ["install --frozen-lockfile", "run build"])
    execSync(`npx -y ${packageManager} ${command}`, options);
}
