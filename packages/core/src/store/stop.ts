import { listFolder, makeStoreFolder, PRIVATE_FILE } from "../journal/store-dir.ts";
import { requireDisk } from "../support/platform.ts";
import { isRunId } from "../trace/ids.ts";

/** Asks whichever process records this run to stop it. */
export function requestStop(dir: string, runId: string): void {
  const { fs, path } = requireDisk();
  if (!isRunId(runId)) throw new TypeError(`"${runId}" is not the whole id of a run.`);
  fs.writeFileSync(path.join(makeStoreFolder(dir, "stop"), runId), "", { mode: PRIVATE_FILE });
}

/** A recorder's view of the requests. */
export class StopRequests {
  readonly #folder: string;

  constructor(dir: string) {
    this.#folder = requireDisk().path.join(dir, "stop");
  }

  list(): string[] {
    return requireDisk().fs.existsSync(this.#folder) ? listFolder(this.#folder) : [];
  }

  remove(runId: string): void {
    const { fs, path } = requireDisk();
    fs.rmSync(path.join(this.#folder, runId), { force: true });
  }
}
