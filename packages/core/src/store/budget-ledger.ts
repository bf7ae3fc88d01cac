import { isAlive, thisOwner } from "../journal/owner.ts";
import { addTo, type Balance, emptyBalance, type Ledger } from "../limits/account.ts";
import type { Budget } from "../limits/types.ts";
import { LONGEST_CALL_MS } from "../limits/waiting-room.ts";
import { isWithin, MINUTE_MS, SlidingWindows, WINDOW_MINUTES } from "../limits/window.ts";
import { randomId } from "../trace/ids.ts";
import type { BudgetFile } from "./budget-file.ts";
import type { BudgetFolder, Shelf } from "./budget-folder.ts";
import {
  hasCalls,
  type InFlight,
  inFlightLine,
  LineSummary,
  movedLine,
  parseLedgerLine,
  spentLine,
} from "./budget-lines.ts";

const LIFE_CHECK_MS = 100;

interface OtherWriter extends InFlight, Balance {
  checkedAt: number;
}

/**
 * The spend under one budget, of all the processes that share a store. Each reads the others' lines just before it
 * takes room, so each can take at most one call that the others do not know of. The calls of a process that died stay
 * at their usual size, as they may have been billed.
 */
export class BudgetLedger {
  readonly #key: string | undefined;
  readonly #folder: BudgetFolder | undefined;
  readonly #shelf: Shelf | undefined;
  readonly #spent = new SlidingWindows();
  readonly #own = emptyBalance();
  readonly #others = new Map<string, OtherWriter>();
  readonly #files = new Map<number, BudgetFile>();
  #writerId: string | undefined;
  /** The periods that have been read, as of the latest balance. */
  #read = { first: Infinity, last: -Infinity };
  /** The period whose file has this writer's calls in flight. */
  #inFlightIn: number | undefined;
  #isAllOnDisk: boolean;
  #usedIn = Infinity;

  /** `key` is a hash. With no `folder`, the ledger counts only what is posted to it. */
  constructor(folder: BudgetFolder | undefined, key?: string) {
    this.#key = key;
    this.#folder = folder;
    this.#shelf = folder?.shelfOf(key);
    this.#isAllOnDisk = folder !== undefined;
  }

  /** Whether a new ledger would know all that this one does. */
  canBeDropped(now: number): boolean {
    return this.#isAllOnDisk || !isWithin("month", this.#usedIn, Math.floor(now / MINUTE_MS));
  }

  /** The ledger as a budget with this window sees it. */
  per(per: Budget["per"]): Ledger {
    return {
      key: this.#key,
      balance: (now) => this.#balance(per, Math.floor(now / MINUTE_MS)),
      post: (change, now) => this.#post(per, change, Math.floor(now / MINUTE_MS)),
    };
  }

  #balance(per: Budget["per"], minute: number): Balance {
    this.#moveTo(minute);
    this.#share((shelf) => this.#catchUp(shelf, per, minute));
    const balance = { ...this.#own, spent: this.#spent.total(per) };
    for (const [writer, other] of this.#others) {
      other.minute = Math.min(other.minute, minute);
      if (isWithin(per, other.minute, minute)) addTo(balance, checkedForLife(other));
      else if (!isWithin("month", other.minute, minute)) this.#others.delete(writer);
    }
    return balance;
  }

  #post(per: Budget["per"], change: Balance, minute: number): void {
    this.#moveTo(minute);
    this.#spent.add(minute, change.spent);
    addTo(this.#own, change);
    this.#share((shelf) => {
      const period = Math.floor(minute / shelf.periodMinutes);
      // A summary does not say whose spend it holds, so a file's must be read before it can hold this writer's.
      if (period !== this.#read.last) this.#catchUp(shelf, per, minute);
      const writer = this.#writer;
      const inFlight = { ...this.#own, minute, heardAt: Date.now(), owner: thisOwner(), writer };
      const spent = change.spent ? `${spentLine({ minute, dollars: change.spent }, writer)}\n` : "";
      shelf.append(period, spent + inFlightLine(inFlight));
      if (this.#inFlightIn !== undefined && this.#inFlightIn !== period)
        shelf.append(this.#inFlightIn, movedLine(writer));
      this.#inFlightIn = hasCalls(inFlight) ? period : undefined;
    });
  }

  #moveTo(minute: number): void {
    this.#usedIn = minute;
    this.#spent.moveTo(minute);
  }

  #share(use: (shelf: Shelf) => void): void {
    try {
      if (this.#shelf) use(this.#shelf);
    } catch (cause) {
      this.#isAllOnDisk = false;
      this.#folder?.reportUnshared(cause);
    }
  }

  #catchUp(shelf: Shelf, per: Budget["per"], minute: number): void {
    const last = Math.floor(minute / shelf.periodMinutes);
    const first = Math.floor((minute - WINDOW_MINUTES[per]) / shelf.periodMinutes);
    const read = this.#read;
    const isKnown = first >= read.first && last >= read.last && first <= read.last;
    // Another process may still be writing the last line of the period before.
    for (let period = isKnown ? Math.max(first, read.last - 1) : first; period <= last; period++) {
      const isReadLate = period < read.last && !this.#files.has(period);
      const file = this.#files.get(period) ?? shelf.fileOf(period);
      this.#files.set(period, file);
      if (isReadLate) this.#takeSummaryOf(file);
      else file.readNew((line) => this.#take(line));
    }
    this.#read = { first: isKnown ? read.first : first, last };
    if (last === read.last) return;
    for (const period of this.#files.keys()) if (shelf.isPast(period, last)) this.#files.delete(period);
    shelf.tidy(last);
  }

  /** For a file that is read after a later one. Line by line, it would undo what that one said of calls in flight. */
  #takeSummaryOf(file: BudgetFile): void {
    const summary = new LineSummary();
    file.readNew((line) => {
      if (!line.endsWith(this.#writer)) summary.add(line);
    });
    for (const line of summary.lines()) this.#take(line);
  }

  #take(line: string): void {
    const entry = line.endsWith(this.#writer) ? undefined : parseLedgerLine(line);
    if (!entry) return;
    if ("dollars" in entry) this.#spent.add(entry.minute, entry.dollars);
    else if (hasCalls(entry)) this.#others.set(entry.writer, { ...entry, spent: 0, checkedAt: 0 });
    else this.#others.delete(entry.writer);
  }

  /** Made on first use, since a Worker may draw no random number while it loads. */
  get #writer(): string {
    this.#writerId ??= randomId().slice(0, 12);
    return this.#writerId;
  }
}

/** Nobody waits for a writer that has died or gone silent. */
function checkedForLife(other: OtherWriter): OtherWriter {
  const now = Date.now();
  if (other.awaited === 0 || Math.abs(now - other.checkedAt) < LIFE_CHECK_MS) return other;
  other.checkedAt = now;
  if (Math.abs(now - other.heardAt) < LONGEST_CALL_MS && isAlive(other.owner, other.heardAt)) return other;
  return Object.assign(other, { reserved: other.usual, awaited: 0 });
}
