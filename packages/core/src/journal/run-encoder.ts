import { toolResultMessage, parseResponse } from "../payload/messages.ts";
import type { PayloadStore, SharedValues } from "./shared-values.ts";
import { type Fields, storedFields } from "./stored-fields.ts";
import { Copier, snapshot } from "../payload/snapshot.ts";
import { wholeTextOf } from "../payload/whole-value.ts";
import { MAX_STRING_LENGTH } from "../privacy/shorten.ts";
import { disk } from "../support/platform.ts";
import type { ErrorInfo, Json, Message, ModelInput, ToolDefinition, Usage } from "../trace/types.ts";
import { lineOf } from "./lines.ts";
import type { EndRecord, RunEvent, SpanRecord, StartRecord, UsageTuple } from "./records.ts";

/** Turns one run's payloads into redacted journal lines. Nothing reaches the journal by another way. */
export class RunEncoder {
  /** Those of the run's segment. */
  shared: SharedValues;
  #hasPrompt = false;
  readonly #store: PayloadStore;

  constructor(store: PayloadStore, shared: SharedValues) {
    this.#store = store;
    this.shared = shared;
  }

  get keepsContent(): boolean {
    return this.#store.content === "full";
  }

  text(text: string): string;
  text(text: string | null | undefined): string | undefined;
  text(text: string | null | undefined): string | undefined {
    return text == null ? undefined : this.#store.redactor.text(String(text));
  }

  /** Like `text`, for the few names that come again in every run, such as a model's. */
  label(text: string | null | undefined): string | undefined {
    return text == null ? undefined : this.#store.redactor.label(String(text));
  }

  error(error: ErrorInfo | null | undefined): ErrorInfo | undefined {
    return error ? this.#store.redactor.error(error, this.#store.content) : undefined;
  }

  fields(fields: Fields | undefined): Fields | undefined {
    return fields && storedFields(fields, this.#store.redactor);
  }

  setPrompt(
    record: StartRecord,
    messages: Message[],
    tools?: ToolDefinition[],
    settings?: ModelInput["settings"],
  ): void {
    record.msgs = this.shared.rangesOf(messages, !this.#hasPrompt);
    this.#hasPrompt = true;
    if (tools?.length) record.tools = this.shared.numberOfTools(tools);
    const data = settings && this.shared.settings(settings);
    if (data) record.data = data;
  }

  /** Puts a tool's or step's payload in `record`, and returns its copy from before redaction. */
  setData(record: SpanRecord, value: unknown): Json {
    const copy = this.#copy(record, value);
    this.#setCopy(record, copy);
    return copy;
  }

  /** Stores a tool's result as the message that will carry it back to the model, so that it is stored once. */
  setToolResult(record: EndRecord, toolCallId: string, value: unknown): void {
    const copy = this.#copy(record, value);
    if (record.nested || copy === null || this.#store.content === "none" || parseResponse(copy) !== copy) {
      this.#setCopy(record, copy);
    } else {
      const message = toolResultMessage({ type: "tool_call_response", id: toolCallId, response: copy });
      record.response = this.shared.rangesOf([message])[0];
    }
  }

  /** Keeps the whole of a tool's result in a file, so that it can be replayed. */
  attach(record: EndRecord, value: unknown): void {
    const store = this.#store;
    const text = disk && store.content === "full" ? wholeTextOf(value, store.redactor.whole) : undefined;
    if (text !== undefined) record.attachment = store.storeAttachment?.(text);
  }

  line(record: RunEvent): string {
    const { content } = this.#store;
    if (content !== "full" && (record.t === "start" || record.t === "end")) record.content = content;
    return lineOf(record);
  }

  #setCopy(record: SpanRecord, copy: Json): void {
    if (!record.nested) record.value = this.shared.numberOfPayload(copy);
    if (record.value === undefined) record.data = this.#store.redactor.value(copy, this.#store.content) ?? undefined;
  }

  #copy(record: SpanRecord, value: unknown): Json {
    const copier = new Copier((list) => {
      const $shared = this.shared.rangesOfList(list);
      if (!$shared) return undefined;
      record.nested = true;
      return { $shared };
    });
    const copy = copier.copy(value);
    if ((copier.isCut || copier.longest > MAX_STRING_LENGTH) && isToolEnd(record)) this.attach(record, value);
    if (!copier.hasSharedKey) return copy;
    record.nested = undefined;
    return snapshot(value);
  }
}

function isToolEnd(record: SpanRecord): record is EndRecord {
  return record.kind === "tool" && "ms" in record;
}

export function tupleOf(usage: Usage | null): UsageTuple | undefined {
  if (!usage) return undefined;
  return [usage.inputTokens, usage.cacheReadTokens, usage.cacheWriteTokens, usage.outputTokens, usage.reasoningTokens];
}
