import { Account, type Ledger } from "../../limits/account.ts";
import { Meter } from "../../limits/meter.ts";
import { tightest } from "../../limits/tightest.ts";
import type { Limits } from "../../limits/types.ts";
import { createReporter } from "../../errors/reporter.ts";
import { announceReplay } from "../../replay/announce.ts";
import type { ReplayOptions } from "../../replay/types.ts";
import { BudgetFolder } from "../../store/budget-folder.ts";
import { BudgetLedger } from "../../store/budget-ledger.ts";
import { readRunSync } from "../../store/read-run.ts";
import { disk } from "../../support/platform.ts";
import { shared } from "../../support/shared.ts";
import { watchForServers } from "./listening.ts";
import { type CommandNote, writeNote } from "./notes.ts";
import { commandsAround, type CommandSettings } from "./settings.ts";

/** `runtape run`, as all the recorders of one process share it. */
export class Command {
  readonly limits: Limits | undefined;
  /** The money that this process shares with the others. */
  readonly accounts: readonly Account[];
  readonly isServer: () => boolean = watchForServers();
  readonly #folders: string[];
  readonly #recording: CommandSettings["replay"];
  #replay: ReplayOptions | undefined;
  #meter: Meter | undefined;

  constructor(commands: CommandSettings[]) {
    this.limits = commands.map(({ limits }): Limits | undefined => limits).reduce(tightest);
    this.accounts = commands.flatMap(({ limits: { maxCostUsd }, folder, startedAt }) =>
      maxCostUsd === undefined ? [] : [new Account("maxCostUsd", maxCostUsd, ledgerIn(folder, startedAt))],
    );
    this.#folders = commands.map(({ folder }) => folder);
    this.#recording = commands.find(({ replay }) => replay)?.replay;
    if (this.#recording) announceReplay();
  }

  get isReplay(): boolean {
    return this.#recording !== undefined;
  }

  /** Read on first use, since many processes, such as npm, never need it. */
  get replay(): ReplayOptions | undefined {
    this.#replay ??= this.#recording && { run: readRunSync(this.#recording.dir, this.#recording.run) };
    return this.#replay;
  }

  /** One for the process, however many recorders it has and however often they are closed. */
  meterFrom(now: number): Meter {
    this.#meter ??= new Meter(this.limits, now);
    return this.#meter;
  }

  tell(note: CommandNote): void {
    for (const folder of this.#folders) writeNote(folder, note);
  }
}

/** A budget whose clock stands still, so that no spend ever leaves its window. */
function ledgerIn(folder: string, startedAt: number): Ledger {
  const ledger = new BudgetLedger(new BudgetFolder(folder, createReporter())).per("hour");
  return { balance: () => ledger.balance(startedAt), post: (change) => ledger.post(change, startedAt) };
}

/** Absent unless the process runs under `runtape run`. */
export function currentCommand(): Command | undefined {
  return shared("command", () => {
    const commands = disk ? commandsAround() : [];
    return commands.length > 0 ? new Command(commands) : undefined;
  });
}
