import { listFolder, namesIn, unless } from "../journal/store-dir.ts";
import { requireDisk } from "../support/platform.ts";
import { isSha256 } from "../trace/ids.ts";
import type { SegmentFile, StoredRun } from "./inventory.ts";
import { mapGently } from "./map-gently.ts";

export interface Blob {
  sha256: string;
  size: number;
  mtimeMs: number;
}

const SET_ASIDE = /^\.([\da-f]{64})\.aside$/;

export function listBlobs(dir: string): Promise<Blob[]> {
  const { fs, path } = requireDisk();
  return mapGently(listFolder(path.join(dir, "blobs")), (sha256) => {
    const stats = isSha256(sha256) && fs.statSync(path.join(dir, "blobs", sha256), { throwIfNoEntry: false });
    return stats ? { sha256, size: stats.size, mtimeMs: stats.mtimeMs } : undefined;
  });
}

/** How many runs use each blob. A file counts as one user, until one of its runs is released. */
export class BlobUse {
  readonly #blobs: Map<string, Blob & { users: number }>;
  readonly #wholeFiles = new Map<SegmentFile, string[]>();

  constructor(blobs: Blob[]) {
    this.#blobs = new Map(blobs.map((blob) => [blob.sha256, { ...blob, users: 0 }]));
  }

  async read(files: SegmentFile[]): Promise<void> {
    for (const file of this.#blobs.size > 0 ? files : []) {
      const blobs = await file.blobs();
      this.#wholeFiles.set(file, blobs);
      this.hold({ blobs });
    }
  }

  hold({ blobs }: Pick<StoredRun, "blobs">): void {
    for (const blob of this.#among(blobs)) blob.users++;
  }

  /** Forgets a run's references, and gives the size of the blobs that it was the last to use. */
  async release({ file, blobs }: StoredRun): Promise<number> {
    const ofFile = this.#wholeFiles.get(file);
    if (ofFile) {
      this.#wholeFiles.delete(file);
      for (const run of await file.runs()) this.hold(run);
      this.#letGo(ofFile);
    }
    return this.#letGo(blobs);
  }

  unused(): Blob[] {
    return [...this.#blobs.values()].filter(({ users }) => users === 0);
  }

  #letGo(blobs: string[]): number {
    return this.#among(blobs).reduce((bytes, blob) => bytes + (--blob.users === 0 ? blob.size : 0), 0);
  }

  #among(blobs: string[]): (Blob & { users: number })[] {
    return blobs.flatMap((sha256) => this.#blobs.get(sha256) ?? []);
  }
}

/**
 * Deletes a blob unless a writer has renewed its date since it was listed. The date is read after the blob has been
 * moved aside: a writer that comes later finds it gone, and writes it again.
 */
export async function deleteBlob(dir: string, { sha256, mtimeMs }: Blob): Promise<boolean> {
  const { fs, path } = requireDisk();
  const [file, aside] = [path.join(dir, "blobs", sha256), path.join(dir, "blobs", `.${sha256}.aside`)];
  const stats = unless("ENOENT", () => (fs.renameSync(file, aside), fs.statSync(aside)));
  if (!stats) return false;
  if (stats.mtimeMs === mtimeMs) await fs.promises.rm(aside);
  else fs.renameSync(aside, file);
  return stats.mtimeMs === mtimeMs;
}

/** Puts back what a prune that was killed had moved aside. */
export function restoreBlobs(dir: string): void {
  const { fs, path } = requireDisk();
  const folder = path.join(dir, "blobs");
  for (const name of namesIn(folder)) {
    const sha256 = SET_ASIDE.exec(name)?.[1];
    if (sha256) fs.renameSync(path.join(folder, name), path.join(folder, sha256));
  }
}
