import { readSalt, saltIdOf } from "../journal/salt.ts";
import { isHashed } from "../privacy/stored-id.ts";
import { storedForms } from "../store/stored-forms.ts";
import type { SegmentFile, StoredRun } from "./inventory.ts";

/** The users whose runs a prune is to delete. */
export class NamedUsers {
  /** Every way in which the store may spell one of them. */
  readonly forms: ReadonlySet<string>;
  readonly #ids: readonly string[];
  readonly #dir: string;

  constructor(dir: string, ids: string | readonly string[] = []) {
    this.#dir = dir;
    this.#ids = [ids].flat();
    this.forms = new Set(this.#ids.flatMap((id) => storedForms(dir, id)));
  }

  areServedBy({ users }: StoredRun): boolean {
    return users.some((id) => this.forms.has(id));
  }

  shareWithOthers(run: StoredRun): boolean {
    return this.areServedBy(run) && run.users.some((id) => !this.forms.has(id));
  }

  /** The runs that may be theirs under another salt: that of an import's store, or one that this store has lost. */
  async unmatchedIn(files: SegmentFile[]): Promise<StoredRun[]> {
    if (this.#ids.length === 0) return [];
    const foreign = await this.#withOtherSalts(files);
    // An id that such a run spells out is one that its source did not hash.
    const spelt = new Set(foreign.flatMap(({ users }) => users));
    const inDoubt = this.#ids.filter((id) => !isHashed(id) && !spelt.has(id));
    const mayHide = (stored: string): boolean =>
      isHashed(stored) && inDoubt.some((id) => id.includes("@") || !stored.includes("[email:"));
    return foreign.filter((run) => !this.areServedBy(run) && run.users.some(mayHide));
  }

  async #withOtherSalts(files: SegmentFile[]): Promise<StoredRun[]> {
    const salt = readSalt(this.#dir);
    const own = salt && saltIdOf(salt);
    const runs: StoredRun[] = [];
    for (const file of files) {
      if (!file.isImported && (await file.saltIds()).every((id) => id === own)) continue;
      for (const run of await file.runs()) if (run.saltId ? run.saltId !== own : file.isImported) runs.push(run);
    }
    return runs;
  }
}
