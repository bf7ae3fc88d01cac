import { snapshot } from "../payload/snapshot.ts";
import { ReplayMismatchError } from "./mismatch.ts";

/** Shorter stand-ins, such as that for a PIN, would be found by chance inside other values. */
const DISTINCT_LENGTH = 8;

/** The stand-ins that a replay has given out, none of which may reach a tool that really runs. */
export class GivenStandIns {
  readonly #markers = new Map<string, string>();
  readonly #given = new Set<string>();

  add(standIn: string | number, marker: string): void {
    this.#markers.set(String(standIn).toLowerCase(), marker);
    this.#given.add(marker);
  }

  has(value: unknown): boolean {
    return this.#markers.has(String(value).toLowerCase());
  }

  hasOneFor(marker: string): boolean {
    return this.#given.has(marker);
  }

  /** Throws if the input of a tool that really runs holds one. */
  keepFromTool(name: string, input: unknown, turn: number): void {
    const marker = this.#markerIn(input);
    if (!marker) return;
    const reason = `The live tool ${name} would get a stand-in for ${marker}, whose value this run's inputs do not show.`;
    throw new ReplayMismatchError(turn, reason);
  }

  /** The marker of a stand-in that is anywhere in a value. */
  #markerIn(value: unknown): string | undefined {
    if (this.#markers.size === 0) return undefined;
    const text = JSON.stringify(snapshot(value)).toLowerCase().replaceAll("%40", "@");
    for (const [standIn, marker] of this.#markers) {
      const isThere =
        standIn.length < DISTINCT_LENGTH
          ? new RegExp(`(?<!\\w)${standIn}(?!\\w)`).test(text)
          : text.includes(standIn.replace(/^\+/, ""));
      if (isThere) return marker;
    }
    return undefined;
  }
}
