import { requireDisk } from "../platform.ts";
import { randomId } from "../trace/ids.ts";
import { makeStoreFolder, unless, writeAtomically } from "./store-dir.ts";

/** The store's salt for e-mail hashes. Of several processes that make one at once, the first wins. */
export function loadSalt(dir: string): string {
  const { fs, path } = requireDisk();
  const file = path.join(makeStoreFolder(dir, "keys"), "salt");
  if (!fs.existsSync(file)) unless("EEXIST", () => writeAtomically(file, [randomId()], fs.linkSync));
  return fs.readFileSync(file, "utf8");
}
