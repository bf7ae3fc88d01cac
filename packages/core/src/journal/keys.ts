import { requireDisk } from "../support/platform.ts";
import { writeAtomically } from "./replace-file.ts";
import { makeStoreFolder, unless } from "./store-dir.ts";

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
