import { listFolder, makePrivateDir, makeStoreFolder } from "../journal/store-dir.ts";
import { MINUTE_MS, WINDOW_MINUTES } from "../limits/window.ts";
import { requireDisk } from "../support/platform.ts";
import { appendLines } from "./append-lines.ts";
import { BudgetFile } from "./budget-file.ts";

/** Where a ledger's files are. It has one for each period, and periods are counted from 1970. */
export interface Shelf {
  readonly periodMinutes: number;
  fileOf(period: number): BudgetFile;
  /** Makes the folders that are missing. */
  append(period: number, lines: string): void;
  /** Whether no window has a period any more. */
  isPast(period: number, present: number): boolean;
  /** Clears away such periods. A ledger calls it once in each period that it sees. */
  tidy(period: number): void;
}

/** After this long, an hour keeps only its summary. */
const HOURS_KEPT_WHOLE = 48;

/**
 * The store's `budget` folder. The recorder's own budget has a file for each hour. Each key has a file for each 30
 * days, under `keys/PERIOD/`, so that no key's reader meets another's lines.
 */
export class BudgetFolder {
  readonly #dir: string;
  readonly #path: string;
  readonly #report: (error: unknown) => void;
  #sweptIn = Number.NaN;
  #sweeping: Promise<void> = Promise.resolve();
  #sweepsUntil = Infinity;

  constructor(dir: string, report: (error: unknown) => void) {
    this.#dir = dir;
    this.#path = requireDisk().path.join(dir, "budget");
    this.#report = report;
  }

  /** `key` is a hash in hex digits. Without one, the shelf is that of the recorder's own budget. */
  shelfOf(key: string | undefined): Shelf {
    const { path } = requireDisk();
    const pathOf = (period: number): string =>
      key ? path.join(this.#path, "keys", `${period}`, key.slice(0, 2), key) : path.join(this.#path, `${period}`);
    const periodMinutes = key ? WINDOW_MINUTES.month : WINDOW_MINUTES.hour;
    return {
      periodMinutes,
      isPast: (period, present) => isPast(period, present, periodMinutes),
      fileOf: (period) => new BudgetFile(pathOf(period)),
      append: (period, lines) => this.#append(pathOf(period), lines),
      tidy: (period) => (key ? this.#sweepKeys(period) : this.#tidyHours(period)),
    };
  }

  reportUnshared(cause: unknown): void {
    this.#report(new Error(`The budget in ${this.#dir} cannot be shared, so it counts this process only.`, { cause }));
  }

  /** Waits for the removal of old keys, but gives it no more than `ms`. The next process goes on with the rest. */
  async settle(ms: number): Promise<void> {
    this.#sweepsUntil = performance.now() + ms;
    await this.#sweeping;
    this.#sweepsUntil = Infinity;
  }

  #append(file: string, lines: string): void {
    const { fs, path } = requireDisk();
    if (!fs.existsSync(path.dirname(file))) {
      makeStoreFolder(this.#dir, "budget");
      makePrivateDir(path.dirname(file));
    }
    appendLines(file, lines);
  }

  #tidyHours(hour: number): void {
    const { fs, path } = requireDisk();
    for (const name of listFolder(this.#path)) {
      const each = Number.parseInt(name, 10);
      const file = path.join(this.#path, name);
      if (isPast(each, hour, WINDOW_MINUTES.hour)) fs.rmSync(file, { force: true });
      else if (name === `${each}` && isPast(each, hour, WINDOW_MINUTES.hour, HOURS_KEPT_WHOLE))
        new BudgetFile(file).keepSummaryOnly();
    }
  }

  /** A period may hold a file for each of very many keys, so it goes in the background, one folder at a time. */
  #sweepKeys(period: number): void {
    if (period === this.#sweptIn) return;
    this.#sweptIn = period;
    const { fs, path } = requireDisk();
    const keys = path.join(this.#path, "keys");
    const folders = listFolder(keys)
      .filter((name) => isPast(Number(name), period, WINDOW_MINUTES.month))
      .map((name) => path.join(keys, name))
      .flatMap((folder) => [...listFolder(folder).map((name) => path.join(folder, name)), folder]);
    const sweep = async (): Promise<void> => {
      for (const folder of folders) {
        if (performance.now() > this.#sweepsUntil) return;
        await fs.promises.rm(folder, { recursive: true, force: true });
      }
    };
    if (folders.length > 0) this.#sweeping = this.#sweeping.then(sweep).catch(this.#report);
  }
}

/** Whether `period` is more than `kept` before `present`. A clock that is set ahead must not wipe the true present. */
function isPast(
  period: number,
  present: number,
  periodMinutes: number,
  kept = WINDOW_MINUTES.month / periodMinutes,
): boolean {
  const age = Math.floor(Date.now() / MINUTE_MS / periodMinutes) - period;
  return period < present - kept && (age > kept || age < 0);
}
