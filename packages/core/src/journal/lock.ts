import { requireDisk } from "../support/platform.ts";
import { randomId } from "../trace/ids.ts";
import { isAlive, thisOwner } from "./owner.ts";
import { keepFresh } from "./pulse.ts";
import type { Owner } from "./records.ts";
import { writeAtomically } from "./replace-file.ts";
import { listFolder, makeStoreFolder, unless } from "./store-dir.ts";

export interface LockOptions {
  /** How long to wait for the lock. Defaults to a minute. */
  waitMs?: number | undefined;
  /** Called once, if the wait is long enough to notice. */
  onWait?: (() => void) | undefined;
}

export class LockedError extends Error {
  override readonly name = "LockedError";
}

const NOTICEABLE_MS = 1000;
/** Where a process is known by its id alone, a later one may have been given the same. */
const LONGEST_SILENCE_MS = 3_600_000;
const LONGEST_PAUSE_MS = 250;

/**
 * Runs work while no other process holds the store's lock of this name. Each contender writes a claim, and
 * goes ahead if it then sees no other. A dead process's claim is void at once, and is never mistaken for a newer one.
 */
export async function withLock<T>(
  dir: string,
  name: string,
  work: () => T | Promise<T>,
  { waitMs = 60_000, onWait }: LockOptions = {},
): Promise<T> {
  const { fs, path } = requireDisk();
  const folder = makeStoreFolder(dir, "locks", name);
  const own = path.join(folder, randomId());
  const rival = (): string | undefined =>
    listFolder(folder)
      .map((claim) => path.join(folder, claim))
      .find((claim) => claim !== own && stands(claim));
  const since = Date.now();
  for (let pauseMs = 4; Date.now() - since <= waitMs; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
    const stopPulse = keepFresh(own);
    try {
      writeAtomically(own, [JSON.stringify(thisOwner())]);
      if (!rival()) return await work();
    } finally {
      stopPulse();
      fs.rmSync(own, { force: true });
    }
    if (onWait && Date.now() - since > NOTICEABLE_MS) {
      onWait();
      onWait = undefined;
    }
    await new Promise((resolve) => setTimeout(resolve, Math.random() * pauseMs));
  }
  throw new LockedError(`Another process has held the lock in ${folder} for ${waitMs / 1000} seconds.`);
}

function stands(claim: string): boolean {
  const { fs } = requireDisk();
  // A power cut can leave a claim empty.
  const isLive = (text: string, seenAt: number): boolean =>
    text !== "" && Date.now() - seenAt < LONGEST_SILENCE_MS && isAlive(JSON.parse(text) as Owner, seenAt);
  const live = unless("ENOENT", () => isLive(fs.readFileSync(claim, "utf8"), fs.statSync(claim).mtimeMs));
  if (live === false) fs.rmSync(claim, { force: true });
  return live === true;
}
