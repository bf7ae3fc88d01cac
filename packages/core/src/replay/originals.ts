import { isMarker } from "../privacy/markers.ts";
import { createRedactor, type Redactor, type RedactorOptions } from "../privacy/redactor.ts";
import { parseJson } from "../support/json.ts";
import { isObject, isRecord } from "../support/values.ts";
import type { Message } from "../trace/types.ts";
import { likenessOf, mayBeSamePerson, type Place, placeInText, placeOfField } from "./places.ts";
import { formOf, isAddress } from "./stand-ins.ts";
import { typedValuesIn } from "./typed-values.ts";

interface Sighting {
  /** Absent for a date that a model would not pass on as it was written. */
  value: unknown;
  isoDate?: string | undefined;
  place: Place;
  /** A user wrote it in a way that redaction leaves alone. */
  isTyped?: boolean;
}

const PERSONAL = "[redacted:personal]";

/** The values behind the markers of one run's own inputs. They stay in memory, for as long as its replay lasts. */
export class Originals {
  /** Redacts as the recorder does, and notes each value that it removes. */
  readonly redactor: Redactor;
  readonly #plain: Redactor;
  readonly #isStandIn: (value: unknown) => boolean;
  readonly #addresses = new Map<string, string>();
  readonly #sightings = new Map<string, Sighting[]>();
  #replaced: [marker: string, original: string][] = [];

  constructor(redaction: RedactorOptions, isStandIn: (value: unknown) => boolean) {
    const onReplace = (marker: string, original: string): void => {
      if (!isAddress(marker)) this.#replaced.push([marker, original]);
      else if (!isStandIn(original)) this.#addresses.set(marker, this.#addresses.get(marker) ?? original);
    };
    const plain = createRedactor({ ...redaction, onReplace });
    const noting = <Value>(given: Value, redacted: Value): Value => {
      if (this.#replaced.length > 0) this.#note(given, redacted);
      this.#replaced = [];
      return redacted;
    };
    const message: Redactor["message"] = (given, content) => {
      const redacted = noting(given, plain.message(given, content));
      if (given.role === "user") this.#noteTyped(given);
      return redacted;
    };
    this.#plain = plain;
    this.#isStandIn = isStandIn;
    this.redactor = {
      ...plain,
      get generation() {
        return plain.generation;
      },
      value: (json, content) => noting(json, plain.value(json, content)),
      toolDefinitions: (definitions, content) => noting(definitions, plain.toolDefinitions(definitions, content)),
      message,
      textMessage: (role, text, content) => message({ role, parts: [{ type: "text", content: text }] }, content),
    };
  }

  /** The spellings of one address share a marker, and no two addresses do. */
  address(marker: string): string | undefined {
    return this.#addresses.get(marker);
  }

  /** The value that a recorded marker stands for at `place`, where what this run has seen leaves no doubt of it. */
  find(marker: string, place: Place): unknown {
    const possible = (this.#sightings.get(marker) ?? []).filter(
      (seen) => marker !== PERSONAL || (isSameForm(place, seen.place) && mayBeSamePerson(place, seen.place)),
    );
    const fitOf = (seen: Sighting): number =>
      likenessOf(place, seen.place) + Number(marker !== PERSONAL && seen.place.label === place.label);
    const bestFit = possible.reduce((most, seen) => Math.max(most, fitOf(seen)), 0);
    // What a user has typed may be the new value for a record that fits better.
    const [first, ...rivals] = possible
      .filter((seen) => seen.isTyped || fitOf(seen) === bestFit)
      .map(({ value, isoDate }) => value ?? (isoDate && this.#writesIsoDates(place) ? isoDate : undefined));
    return rivals.every((value) => JSON.stringify(value) === JSON.stringify(first)) ? first : undefined;
  }

  /** Whether this run's other fields of that name show how a date is written there. */
  #writesIsoDates({ label }: Place): boolean {
    const others = this.#sightings.get(PERSONAL)?.filter(({ place }) => place.isField && place.label === label) ?? [];
    return others.length > 0 && others.every(({ value }) => /^\d{4}-\d\d-\d\d$/.test(String(value)));
  }

  #note(given: unknown, redacted: unknown, key = "", holder: Record<string, unknown> = {}): void {
    if (given === redacted) return;
    if (typeof redacted === "string" && isMarker(redacted)) {
      this.#add(redacted, { value: given, place: placeOfField(key, holder) });
    } else if (typeof given === "string" && typeof redacted === "string") {
      const [json, redactedJson] = [given, redacted].map(parseJson);
      if (isObject(json) && isObject(redactedJson)) this.#note(json, redactedJson);
      else this.#noteInText(given);
    } else if (isObject(given) && isObject(redacted)) {
      // By position, since a key may have been redacted too.
      const counterparts = Object.values(redacted);
      Object.entries(given).forEach(([name, value], at) => {
        const counterpart = Object.hasOwn(redacted, name) ? redacted[name] : counterparts[at];
        if (isRecord(given)) this.#note(value, counterpart, name, given);
        else this.#note(value, counterpart, key, holder);
      });
    }
  }

  #noteInText(text: string): void {
    this.#replaced = [];
    this.#plain.text(text);
    let from = 0;
    for (const [marker, value] of this.#replaced) {
      const at = text.indexOf(value, from);
      if (at < 0) continue;
      this.#add(marker, { value, place: placeInText(text, from, at) });
      from = at + value.length;
    }
  }

  #noteTyped({ parts }: Message): void {
    const known = this.#sightings.get(PERSONAL) ?? [];
    for (const typed of parts.flatMap((part) => (part.type === "text" ? typedValuesIn(part.content) : []))) {
      const isKnown = known.some(({ value }) => value !== undefined && value === (typed.value ?? typed.isoDate));
      if (!isKnown) this.#add(PERSONAL, { ...typed, isTyped: true });
    }
  }

  #add(marker: string, sighting: Sighting): void {
    if (isAddress(marker) || this.#isStandIn(sighting.value)) return;
    const sightings = this.#sightings.get(marker) ?? [];
    this.#sightings.set(marker, sightings);
    sightings.push(sighting);
  }
}

function isSameForm(a: Place, b: Place): boolean {
  // Only a social security number is found with no label.
  const [formA, formB] = [a, b].map(({ label, isField }) => formOf(label) ?? (isField ? label : "ssn"));
  return formA === formB;
}
