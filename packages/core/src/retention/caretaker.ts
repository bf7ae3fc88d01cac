import { errorInfoOf } from "../errors/error-info.ts";
import { errorCode } from "../journal/store-dir.ts";
import { shared } from "../support/shared.ts";
import { giveWay, LONGEST_TIMER_MS } from "../support/timers.ts";
import { nextToPack } from "./packable.ts";
import type { Retention } from "./types.ts";

/** A round that waits longer leaves the work to the process that holds the store. */
const LOCK_WAIT_MS = 2000;
const LOOK_HOLDS_MS = 1000;

/** A look reads each open segment, so hundreds of recorders on one store must not all take their own. */
const lastLook = shared("last look for packs", () => ({ dir: "", by: {}, at: 0 }));

/** Compresses a recorder's store and applies its `retention`: one round at a time, and never on the path of a call. */
export class Caretaker {
  readonly retention: Retention | undefined;
  readonly #dir: string;
  readonly #clock: () => number;
  readonly #report: (error: unknown) => void;
  #last: Promise<void> = Promise.resolve();
  #isQueued = false;
  #isClosing = false;
  readonly #token = {};
  /** How many of its own recorder's segments may still need a pack. */
  #sealed = 0;

  constructor(dir: string, retention: Retention | undefined, clock: () => number, report: (error: unknown) => void) {
    this.#dir = dir;
    this.retention = retention && { ...retention };
    this.#clock = clock;
    this.#report = report;
  }

  noteSealed(): void {
    this.#sealed++;
    this.request();
  }

  /** Queues a round, unless one that has not begun is queued already. */
  request(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    this.#last = this.#last.then(() => this.#round());
  }

  /** Makes one more round. Past the timeout it goes on, but is not waited for. */
  async close(timeoutMs: number): Promise<void> {
    this.#isClosing = true;
    this.request();
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, Math.min(Math.max(0, timeoutMs), LONGEST_TIMER_MS));
      void this.#last.then(() => clearTimeout(timer)).then(resolve);
    });
  }

  // The modules that do the work are loaded only when there is some.
  async #round(): Promise<void> {
    await giveWay();
    this.#isQueued = false;
    const [dir, retention] = [this.#dir, this.retention];
    await this.#attempt("compress", async () => {
      if (!this.#mayLook() || nextToPack(dir).length === 0) return;
      const { packStore } = await import("./pack.ts");
      // A short program must not wait for all that an earlier runtape left uncompressed.
      const packs = await packStore(dir, this.#sealed + 1, { waitMs: LOCK_WAIT_MS });
      this.#sealed = Math.max(0, this.#sealed - packs);
    });
    if (!retention) return;
    await this.#attempt("prune", async () => {
      const { prune } = await import("./prune.ts");
      // A clock that a test has set ahead must not make the runs of the present old.
      const now = retention.maxAgeDays === undefined ? undefined : Math.min(this.#clock(), Date.now());
      await prune(dir, { ...retention, now, waitMs: LOCK_WAIT_MS }, false);
    });
  }

  #mayLook(): boolean {
    const { dir, by, at } = lastLook;
    const isAnothers = dir === this.#dir && by !== this.#token && performance.now() - at < LOOK_HOLDS_MS;
    if (isAnothers && !this.#isClosing) return false;
    Object.assign(lastLook, { dir: this.#dir, by: this.#token, at: performance.now() });
    return true;
  }

  async #attempt(verb: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (cause) {
      const { name, message } = errorInfoOf(cause);
      // The journal tells of a store that is deleted or cannot be one.
      const isNoStore = name === "SegmentGoneError" || errorCode(cause) === "ENOENT" || errorCode(cause) === "ENOTDIR";
      if (name !== "LockedError" && !isNoStore)
        this.#report(new Error(`Cannot ${verb} ${this.#dir}: ${message}`, { cause }));
    }
  }
}
