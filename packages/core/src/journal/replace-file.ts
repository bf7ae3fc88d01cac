import { requireDisk } from "../support/platform.ts";
import { randomId } from "../trace/ids.ts";
import { errorCode, PRIVATE_FILE } from "./store-dir.ts";

/** The temporary file of whoever holds the lock on the segments. The next holder removes one that a kill has left. */
export const REPLACEMENT = ".replacement.tmp";

// Windows refuses to rename over a file while a reader or a virus scanner has it open.
const HELD_OPEN = new Set<unknown>(["EPERM", "EACCES", "EBUSY"]);
/** Short, since they block the app. */
const BLOCKING_PAUSES_MS = [1, 4, 15, 30];
const PAUSES_MS = [10, 40, 150, 300, 500, 1000, 1000];

function tryRename(from: string, to: string): boolean {
  try {
    requireDisk().fs.renameSync(from, to);
    return true;
  } catch (error) {
    if (HELD_OPEN.has(errorCode(error))) return false;
    throw error;
  }
}

function replaceFileSync(from: string, to: string): void {
  for (const pauseMs of BLOCKING_PAUSES_MS) {
    if (tryRename(from, to)) return;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
  }
  requireDisk().fs.renameSync(from, to);
}

async function replaceFile(from: string, to: string): Promise<void> {
  for (const pauseMs of PAUSES_MS) {
    if (tryRename(from, to)) return;
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
  requireDisk().fs.renameSync(from, to);
}

/** Writes a private file beside `target` and hands it to `publish`, so that no reader sees half of it. */
export function writeAtomically(
  target: string,
  pieces: Iterable<string | Uint8Array>,
  publish: (from: string, to: string) => void = replaceFileSync,
): void {
  const { fs, path } = requireDisk();
  const temporary = path.join(path.dirname(target), `.${randomId()}.tmp`);
  try {
    const fd = fs.openSync(temporary, "wx", PRIVATE_FILE);
    try {
      for (const piece of pieces) fs.writeFileSync(fd, piece);
    } finally {
      fs.closeSync(fd);
    }
    publish(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Like `writeAtomically`, without blocking, and on the disk before it takes the place of what was there. */
export async function streamAtomically(
  target: string,
  pieces: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
  temporaryName = `.${randomId()}.tmp`,
): Promise<void> {
  const { fs, path, util } = requireDisk();
  const temporary = path.join(path.dirname(target), temporaryName);
  try {
    // Opened at once, since a thread that is terminated while it waits for a file leaves that file open.
    const fd = fs.openSync(temporary, "w", PRIVATE_FILE);
    try {
      for await (const piece of pieces) await util.promisify(fs.writeFile)(fd, piece);
      await util.promisify(fs.fsync)(fd);
    } finally {
      fs.closeSync(fd);
    }
    await replaceFile(temporary, target);
  } finally {
    await fs.promises.rm(temporary, { force: true });
  }
}
