import { requireDisk } from "../support/platform.ts";
import { idFrom, randomId } from "../trace/ids.ts";
import { makeStoreFolder, unless, writeAtomically } from "./store-dir.ts";

/** The store's salt for e-mail hashes. */
export const loadSalt = (dir: string): string => loadKey(dir, "salt", randomId);

export const readSalt = (dir: string): string | undefined => readKey(dir, "salt");

/** A name for a salt that may leave its store. */
export const saltIdOf = (salt: string): string => idFrom(`salt id\n${salt}`).slice(0, 16);

/** A private file of the store's `keys` folder. Of several processes that make it at once, the first wins. */
export function loadKey(dir: string, name: string, make: () => string): string {
  const { fs, path } = requireDisk();
  const file = path.join(makeStoreFolder(dir, "keys"), name);
  if (!fs.existsSync(file)) unless("EEXIST", () => writeAtomically(file, [make()], publishOnce));
  const key = fs.readFileSync(file, "utf8");
  if (!key) throw new Error(`${file} is empty.`);
  return key;
}

/** For a reader, which must leave the store as it is. */
export function readKey(dir: string, name: string): string | undefined {
  const { fs, path } = requireDisk();
  return unless("ENOENT", () => fs.readFileSync(path.join(dir, "keys", name), "utf8"));
}

function publishOnce(from: string, to: string): void {
  const { fs } = requireDisk();
  try {
    fs.linkSync(from, to);
  } catch {
    // FAT and many shared folders have no hard links. A copy also fails if another process was first.
    fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL);
  }
}
