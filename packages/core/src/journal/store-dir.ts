import { host, requireDisk } from "../support/platform.ts";

export const PRIVATE_FILE = 0o600;
const PRIVATE_DIR = 0o700;

/** The absolute path of a store: `dir`, or else `$RUNTAPE_DIR`, or else `.runtape`. */
export function resolveStoreDir(dir?: string): string {
  return requireDisk().path.resolve(dir ?? (host?.env["RUNTAPE_DIR"] || ".runtape"));
}

export function errorCode(error: unknown): unknown {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Runs `action`, and gives `undefined` if it fails with this code: another process got there first. */
export function unless<T>(code: "ENOENT" | "EEXIST", action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (errorCode(error) === code) return undefined;
    throw error;
  }
}

export const journalOf = (dir: string): string => requireDisk().path.join(dir, "journal");

/** Creates a folder that only its owner can open, and gives its path. */
export function makePrivateDir(path: string): string {
  requireDisk().fs.mkdirSync(path, { recursive: true, mode: PRIVATE_DIR });
  return path;
}

/** Creates a folder of the store, and the store around it: private, and ignored by git. */
export function makeStoreFolder(dir: string, ...names: string[]): string {
  const { fs, path } = requireDisk();
  const folder = path.join(dir, ...names);
  if (fs.existsSync(folder)) return folder;
  makePrivateDir(dir);
  // A folder that holds other things, such as the project itself, is the user's to manage.
  const isEmpty = fs.readdirSync(dir).length === 0;
  if (isEmpty) unless("EEXIST", () => ignoreInGit(dir));
  ignoreInGit(makePrivateDir(folder), "w");
  if (isEmpty) attemptPrivate(dir);
  return folder;
}

function ignoreInGit(dir: string, flag = "wx"): void {
  const { fs, path } = requireDisk();
  fs.writeFileSync(path.join(dir, ".gitignore"), "*\n", { flag, mode: PRIVATE_FILE });
}

/** A mounted volume may belong to someone else; the folders inside it are private all the same. */
function attemptPrivate(dir: string): void {
  const { fs } = requireDisk();
  if (fs.statSync(dir).uid === host?.getuid?.()) fs.chmodSync(dir, PRIVATE_DIR);
}

/** The names in a folder, without hidden and half-written files. A missing folder is empty. */
export function listFolder(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => !name.startsWith("."))
    .sort();
}

/** Hidden names too, in no order. A missing folder is empty. */
export function namesIn(folder: string): string[] {
  return unless("ENOENT", () => requireDisk().fs.readdirSync(folder)) ?? [];
}
