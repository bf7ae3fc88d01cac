import { requireDisk } from "../platform.ts";

const MAX_OPEN_FILES = 8;
const open = new Set<AppendFile>();

/** A file that is appended to. Few are open at once, so recorders that are never closed leak no handles. */
export class AppendFile {
  readonly path: string;
  #fd: number | undefined;
  #flags: number;

  constructor(path: string) {
    const { O_WRONLY, O_APPEND, O_CREAT } = requireDisk().fs.constants;
    this.path = path;
    this.#flags = O_WRONLY | O_APPEND | O_CREAT;
  }

  get fd(): number {
    if (this.#fd !== undefined) return this.#fd;
    const { fs } = requireDisk();
    if (open.size >= MAX_OPEN_FILES) open.values().next().value?.close();
    this.#fd = fs.openSync(this.path, this.#flags, 0o600);
    // A file that was deleted must not come back without its beginning.
    this.#flags &= ~fs.constants.O_CREAT;
    open.add(this);
    return this.#fd;
  }

  close(): void {
    const fd = this.#fd;
    this.#fd = undefined;
    open.delete(this);
    if (fd !== undefined) requireDisk().fs.closeSync(fd);
  }
}
