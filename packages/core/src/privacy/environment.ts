import { host } from "../support/platform.ts";
import { learnCredential, learnUrlCredentials } from "./credentials.ts";

const MIN_PAUSE_MS = 10;
/** Listing the environment takes time for each variable, so a large one is read less often. */
const PAUSE_MS_PER_VARIABLE = 0.25;
/** Spares most names the full test. */
const MAY_MATTER = /KEY|TOKEN|SECRET|PASS|PW|AUTH|CRED|COOKIE|BEARER|JWT|PSK|PAT$|PHRASE|UR[IL]$|DSN$|HEADERS$/i;

/** Gives a function that learns the secrets in the environment. An app may set them late, so it reads them again. */
export function environmentWatcher(): () => void {
  // The global is a getter.
  const clock = performance;
  let nextReadAt = 0;
  return () => {
    const now = clock.now();
    if (now < nextReadAt) return;
    const variables = learnEnvironment();
    nextReadAt = now + Math.max(MIN_PAUSE_MS, variables * PAUSE_MS_PER_VARIABLE);
  };
}

/** Returns the number of variables. */
function learnEnvironment(): number {
  try {
    const env = host?.env ?? {};
    // `Object.keys` would look each variable up a second time.
    const names = Object.getOwnPropertyNames(env);
    for (const name of names) {
      if (!MAY_MATTER.test(name) || /PUBLIC|^(?:OLD)?PWD$/.test(name)) continue;
      const value = env[name] ?? "";
      learnCredential(name, value, "environment");
      if (value.includes("@")) learnUrlCredentials(value, "environment");
    }
    return names.length;
  } catch {
    // Deno refuses to list the environment without a permission.
    return 0;
  }
}
