import { isMarker, MARKER } from "../privacy/markers.ts";
import { isObject, isRecord } from "../support/values.ts";
import type { GivenStandIns } from "./given-stand-ins.ts";
import { schemaAt } from "./json-schema.ts";
import type { Originals } from "./originals.ts";
import { type Place, placeInText, placeOfField } from "./places.ts";
import { isAddress, standInFor } from "./stand-ins.ts";

/** Where a value stands in what is being restored. */
interface Field {
  key?: string;
  holder?: Record<string, unknown>;
  schema?: unknown;
}

/** Copies recorded values for the app. Each marker becomes its original, where that is beyond doubt, or else a stand-in. */
export class Restorer {
  readonly #originals: Originals;
  readonly #standIns: GivenStandIns;
  readonly #ownAddressOf: (recorded: string) => string;
  readonly #ownCallIds = new Map<unknown, string>();

  /** `ownAddressOf` gives this run's marker for a recorded address. */
  constructor(originals: Originals, standIns: GivenStandIns, ownAddressOf: (recorded: string) => string) {
    this.#originals = originals;
    this.#standIns = standIns;
    this.#ownAddressOf = ownAddressOf;
  }

  /** From now on, a message that answers the recorded call answers this run's. */
  renameCall(recordedId: string, ownId: string): void {
    this.#ownCallIds.set(recordedId, ownId);
  }

  /** `field` says where the value stands, which tells what a stand-in for it must look like. */
  restore(value: unknown, field: Field = {}): unknown {
    if (typeof value === "string") return this.#restoreText(value, field);
    if (!isObject(value)) return value;
    const { schema } = field;
    if (!isRecord(value))
      return (value as unknown[]).map((item, at) =>
        this.restore(item, { ...field, schema: schema && schemaAt(schema, at) }),
      );
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        this.#restoreText(key, {}),
        this.restore(item, { key, holder: value, schema: schema && schemaAt(schema, key) }),
      ]),
    );
  }

  #restoreText(text: string, { key, holder, schema }: Field): unknown {
    if (key === "id" && String(holder?.["type"]).startsWith("tool_call")) return this.#ownCallIds.get(text) ?? text;
    if (!text.includes("[")) return text;
    if (key !== undefined && holder && isMarker(text))
      return this.#valueOf(text, () => placeOfField(key, holder), schema);
    let from = 0;
    return text.replace(MARKER, (marker, at: number) => {
      const value = this.#valueOf(marker, () => placeInText(text, from, at));
      if (!isAddress(marker)) from = at + marker.length;
      return typeof value === "string" ? value : JSON.stringify(value);
    });
  }

  #valueOf(marker: string, placeOf: () => Place, schema?: unknown): unknown {
    const place = isAddress(marker) ? undefined : placeOf();
    const original = place ? this.#originals.find(marker, place) : this.#originals.address(this.#ownAddressOf(marker));
    if (original !== undefined) return original;
    const standIn = standInFor(marker, place?.label ?? "", schema);
    this.#standIns.add(standIn, marker);
    return standIn;
  }
}
