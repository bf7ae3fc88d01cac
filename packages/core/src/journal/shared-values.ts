import { MessageList } from "../payload/message-list.ts";
import { copyMessage, keyOfMessage, normaliseMessage } from "../payload/messages.ts";
import { sameAs, sameMessage } from "../payload/same.ts";
import { Copier, snapshot } from "../payload/snapshot.ts";
import type { Redactor } from "../privacy/redactor.ts";
import type { Attachment, BlobPart, ContentMode, Json, Message, Part, ToolDefinition } from "../trace/types.ts";
import { type Comparison, type Known, KnownValues, type Stored } from "./known-values.ts";
import { PromptLists } from "./prompt-lists.ts";
import { extend } from "./ranges.ts";
import type { Ranges, SharingRecord } from "./records.ts";
import { type Fields, storedSettings } from "./stored-fields.ts";

/** What turns a copy of the app's value into its stored form. */
export interface PayloadStore {
  readonly redactor: Redactor;
  readonly content: ContentMode;
  storeBlob(part: BlobPart): BlobPart;
  /** Takes redacted text. Absent where nothing is kept. */
  storeAttachment?(text: string): Attachment | undefined;
}

/** A shorter payload is cheaper to write again than to refer to. */
const SHORTEST_SHARED = 200;
const MOST_FRESH_STARTS = 8;

/** Numbers the messages, tool lists and large payloads of one segment, so that each is redacted and written once. */
export class SharedValues {
  /** The length of the messages last given to `rangesOf`. */
  lastCharacters = 0;
  /** The length of the distinct messages that runs have begun with, as the history of a conversation. */
  history = 0;
  #count = 0;
  #generation: number | undefined;
  #freshStarts = 0;
  #lastSettings: { copy: Json; stored: Fields | undefined } | undefined;
  #known = new KnownValues();
  readonly #lists = new PromptLists((record) => this.#write(record));
  readonly #store: PayloadStore;
  readonly #write: (record: SharingRecord) => void;

  constructor(store: PayloadStore, write: (record: SharingRecord) => void) {
    this.#store = store;
    this.#write = write;
  }

  /** Call it after a span's line, when no reference waits to be written. */
  keepMemoryBounded(): void {
    if (this.#known.isFull && this.#known.age())
      this.#write({ t: "keep", values: this.#known.numbers().reduce(extend, []) });
  }

  /** Forgets the values that have not been used since the last time. */
  age(): void {
    this.#known.age();
  }

  /** Makes every value new again, for when what was written is gone or has other content. */
  forget(): void {
    this.#known = new KnownValues();
    this.#lists.forget();
    this.#lastSettings = undefined;
  }

  /** `isOpening`: they are the first prompt of a run. */
  rangesOf(messages: readonly Message[], isOpening = false): Ranges {
    this.#heedNewSecrets();
    const prompt: Stored[] = [];
    let previous: Known | undefined;
    let characters = 0;
    let hasReply = false;
    for (const message of messages) {
      const { role, parts } = message;
      const only = parts.length === 1 ? parts[0] : undefined;
      // Most messages are plain text. The text is then the key, and the role is all that needs a copy.
      const text = only?.type === "text" && !only.providerData && typeof role === "string" ? only.content : undefined;
      let known = previous?.follower;
      if (typeof text !== "string") {
        if (!known || !sameMessage(known.copy, message))
          known = this.#known.find(keyOfMessage(message), message, sameMessage) ?? this.#addMessage(message);
      } else if (known?.key !== text || known.copy !== role) {
        known = this.#known.find(text, role, Object.is) ?? this.#addText(role, text);
      }
      if (previous) previous.follower = known;
      previous = known;
      prompt.push(known.stored);
      characters += known.stored.characters;
      hasReply ||= role === "assistant";
    }
    this.lastCharacters = characters;
    if (isOpening && hasReply) this.#noteHistory(prompt);
    return this.#lists.rangesOf(prompt);
  }

  /** Their stored form. Most calls have the settings of the call before. Call it after `rangesOf`. */
  settings(settings: Fields): Fields | undefined {
    const last = this.#lastSettings;
    if (last && sameAs(last.copy, settings)) return last.stored;
    const { redactor, content } = this.#store;
    this.#lastSettings = { copy: snapshot(settings), stored: storedSettings(settings, redactor, content) };
    return this.#lastSettings.stored;
  }

  numberOfTools(tools: ToolDefinition[]): number {
    const { redactor, content } = this.#store;
    const stored = this.#share(tools[0]?.name, tools, (copy) =>
      redactor.toolDefinitions(copy as unknown as ToolDefinition[], content),
    );
    this.lastCharacters += stored.characters;
    return stored.n;
  }

  /** The ranges of a conversation, in our form or any other that has roles. */
  rangesOfList(list: MessageList | unknown[]): Ranges | undefined {
    if (MessageList.is(list)) return this.rangesOf(list.messages);
    if (list.length < 3 || !list.every(hasRole)) return undefined;
    const { redactor, content } = this.#store;
    const redact = (copy: Json): unknown => redactor.value(copy, content);
    const keyOf = (item: (typeof list)[number]): string =>
      typeof item.content === "string" ? item.content : item.role;
    return this.#lists.rangesOf(list.map((item) => this.#share(keyOf(item), item, redact)));
  }

  /** The number of a tool's or step's payload, if it is large enough to share. */
  numberOfPayload(copy: unknown): number | undefined {
    return this.#payload(copy)?.n;
  }

  /** What was stored before a secret was known may hold it. An app with a key for each request must still share. */
  #heedNewSecrets(): void {
    const { generation } = this.#store.redactor;
    if (generation === this.#generation) return;
    if (this.#generation !== undefined && this.#freshStarts++ < MOST_FRESH_STARTS) this.forget();
    this.#generation = generation;
    this.#lastSettings = undefined;
  }

  #noteHistory(prompt: Stored[]): void {
    for (const stored of prompt) {
      if (!stored.isHistory) this.history += stored.characters;
      stored.isHistory = true;
    }
  }

  #payload(copy: unknown): Stored | undefined {
    const { redactor, content } = this.#store;
    const isText = typeof copy === "string";
    const text = isText ? copy : (JSON.stringify(copy) ?? "");
    if (text.length < SHORTEST_SHARED || content === "none") return undefined;
    // The key says all but whether the payload was text, so no copy is kept.
    const known = this.#known.find(text, isText, Object.is);
    return (known ?? this.#known.add(text, isText, this.#define(redactor.value(copy, content), text.length))).stored;
  }

  #share(key: unknown, value: unknown, toStored: (copy: Json) => unknown): Stored {
    const known = this.#known.find(key, value, sameAs);
    if (known) return known.stored;
    const copier = new Copier();
    const copy = copier.copy(value);
    return this.#findOrAdd(key, copy, sameAs, () => this.#define(toStored(copy), copier.characters)).stored;
  }

  #addText(role: string, content: string): Known {
    const { redactor, content: mode } = this.#store;
    return this.#known.add(content, role, this.#define(redactor.textMessage(role, content, mode), content.length));
  }

  #addMessage(message: Message): Known {
    const copier = new Copier();
    const copy = copyMessage(message, copier);
    const key = keyOfMessage(message);
    const define = (normal: Message): Stored => this.#defineMessage(normal, copier.characters);
    return this.#findOrAdd(key, copy, sameMessage, () => {
      const normal = normaliseMessage(copy);
      return normal === copy ? define(copy) : this.#findOrAdd(key, normal, sameMessage, () => define(normal)).stored;
    });
  }

  #findOrAdd<Copy>(cheapKey: unknown, copy: Copy, isSame: Comparison<Copy>, define: () => Stored): Known {
    const attached = attachedLength(copy);
    const key = this.#known.isCrowded(cheapKey) && attached === 0 ? JSON.stringify(copy) : cheapKey;
    const known =
      this.#known.find(cheapKey, copy, isSame) ?? (key === cheapKey ? undefined : this.#known.find(key, copy, isSame));
    if (known) return known;
    const stored = define();
    return this.#known.add(key, copy, stored, stored.characters + attached);
  }

  /** A result is stored apart from its message, since each call that gets it has another id. */
  #defineMessage({ role, parts }: Message, characters: number): Stored {
    const store = this.#store;
    const results = parts.map((part) =>
      part.type === "tool_call_response" ? this.#payload(part.response) : undefined,
    );
    const rest = parts.map((part, at) => {
      if (part.type === "blob") return store.storeBlob(part);
      return results[at] ? ({ ...part, response: null } as Part) : part;
    });
    const message = store.redactor.message({ role, parts: rest }, store.content);
    return this.#define(message, characters, results.some(Boolean) ? results : undefined);
  }

  #define(v: unknown, characters: number, results?: (Stored | undefined)[]): Stored {
    const n = this.#count++;
    this.#write({ t: "value", n, results: results?.map((result) => result?.n ?? null), v });
    const used = results?.filter((result) => result !== undefined);
    return { n, characters, results: used, listedAs: undefined, isHistory: false };
  }
}

/** The size of a message's images and files, which its copy holds in memory. */
function attachedLength(copy: unknown): number {
  const parts: unknown = (copy as Partial<Message> | null)?.parts;
  if (!Array.isArray(parts)) return 0;
  return (parts as (Part | null)[]).reduce(
    (sum, part) => sum + (part?.type === "blob" ? (part.data?.length ?? 0) : 0),
    0,
  );
}

function hasRole(item: unknown): item is { role: string; content?: unknown } {
  return typeof item === "object" && item !== null && "role" in item && "content" in item;
}
