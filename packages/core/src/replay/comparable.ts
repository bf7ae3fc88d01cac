import { MARKER } from "../privacy/markers.ts";
import { MAX_STRING_LENGTH } from "../privacy/shorten.ts";
import { parseJson } from "../support/json.ts";
import { isObject } from "../support/values.ts";
import { canonicalJson } from "../trace/canonical-json.ts";
import type { Message, ModelInput } from "../trace/types.ts";
import type { GeneratedNames } from "./generated-names.ts";
import { withoutIncidentals } from "./incidentals.ts";
import { isAddress, STAND_IN } from "./stand-ins.ts";
import type { ReplayMatch } from "./types.ts";

/** A redacted input, as it is compared. */
export interface Comparable {
  /** Equal for inputs that match. */
  key: string;
  pieces: Piece[];
  /** The markers of its addresses, in order. Their hashes depend on the store, so they are not in the key. */
  addresses: string[];
  /** The generated names of the tools that it offers. */
  toolNames: string[];
  /** What is compared, to show a difference. */
  shape(): unknown;
}

/** A message, a list of tools, the settings or a tool's input. */
export interface Piece {
  /** Equal for pieces that match. */
  id: number;
  addresses: string[];
  /** Its ids and generated names. Only which of them are the same is compared. */
  generated: string[];
  json: string;
}

const REDACTED = new RegExp(`${MARKER.source}|${STAND_IN.source}`, "g");
const CUT = "… [cut from ";
const GENERATED = "(generated)";

/** Makes inputs comparable across stores and runs. Each distinct message is serialised once. */
export class Comparer {
  readonly #match: ReplayMatch;
  readonly #names: GeneratedNames;
  readonly #ignore: RegExp[];
  readonly #ids = new Map<string, number>();
  readonly #pieces = new WeakMap<object, Piece>();

  constructor(names: GeneratedNames, match: ReplayMatch = {}) {
    this.#match = match;
    this.#names = names;
    this.#ignore = (match.ignore ?? []).map(
      ({ source, flags }) => new RegExp(source, `${flags.replaceAll(/[gy]/g, "")}g`),
    );
  }

  prompt(operation: string, { messages, tools, settings }: ModelInput): Comparable {
    const chosen: Message[] = this.#match.messages?.(structuredClone(messages)) ?? messages;
    const history = chosen.map((message) => this.#piece(message, withoutIncidentals));
    const toolsPiece = this.#piece(this.#match.tools === false ? [] : tools);
    const settingsPiece = this.#piece(this.#match.settings === false ? {} : settings);
    const pieces = [...history, toolsPiece, settingsPiece];
    const order = orderOf(pieces);
    return {
      ...join(operation === "embeddings" ? "embeddings" : "answer", pieces, order),
      toolNames: tools.map(({ name }) => name).filter((name) => this.#names.has(name)),
      shape: () => ({
        messages: history.map(shapeOf),
        tools: shapeOf(toolsPiece),
        settings: shapeOf(settingsPiece),
        order,
      }),
    };
  }

  tool(name: string, input: unknown): Comparable {
    const piece = this.#piece([input]);
    return {
      ...join(`tool ${name}`, [piece], piece.generated),
      toolNames: [],
      shape: () => (shapeOf(piece) as unknown[])[0],
    };
  }

  #piece<Value extends object>(value: Value, select?: (whole: Value, ids: string[]) => object): Piece {
    return this.#pieces.get(value) ?? this.#newPiece(value, select);
  }

  #newPiece<Value extends object>(value: Value, select?: (whole: Value, ids: string[]) => object): Piece {
    const [generated, addresses]: [string[], string[]] = [[], []];
    const selected = select?.(value, generated) ?? value;
    const withoutIgnored = (text: string): string =>
      this.#ignore.reduce((kept, pattern) => kept.replace(pattern, "…"), text);
    const kept = this.#ignore.length > 0 ? mapStrings(selected, withoutIgnored) : selected;
    let json = canonicalJson(kept);
    if (json.includes(CUT)) json = canonicalJson(mapStrings(kept, steadyPartOf));
    json = json.replace(REDACTED, (marker) => {
      if (!isAddress(marker)) return "[redacted]";
      addresses.push(marker);
      return "[email]";
    });
    json = this.#names.replace(json, (name, stem) => {
      generated.push(name);
      return stem + GENERATED;
    });
    const id = this.#ids.get(json) ?? this.#ids.size;
    this.#ids.set(json, id);
    const piece = { id, addresses, generated, json };
    this.#pieces.set(value, piece);
    return piece;
  }
}

/** Where a long text was cut, and its length, depend on the values behind its markers. */
function steadyPartOf(text: string): string {
  return text.includes(CUT) && text.search(MARKER) >= 0 ? text.slice(0, MAX_STRING_LENGTH / 2) : text;
}

function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [change(key), mapStrings(field, change)]));
}

/** Numbers each generated value by its first appearance, so that `a, b, a` and `x, y, x` are alike. */
function orderOf(pieces: Piece[]): number[] {
  const numbers = new Map<string, number>();
  const order: number[] = [];
  for (const { generated } of pieces) {
    for (const value of generated) {
      if (!numbers.has(value)) numbers.set(value, numbers.size);
      order.push(numbers.get(value) as number);
    }
  }
  return order;
}

function shapeOf({ json }: Piece): unknown {
  return parseJson(json) ?? json;
}

function join(kind: string, pieces: Piece[], generated: unknown[]): Pick<Comparable, "key" | "pieces" | "addresses"> {
  return {
    key: `${kind}:${pieces.map(({ id }) => id).join()} ${generated.join()}`,
    pieces,
    addresses: pieces.filter(({ addresses }) => addresses.length > 0).flatMap(({ addresses }) => addresses),
  };
}
