import type { Redactor } from "../privacy/redactor.ts";
import { hasMessages } from "../trace/has-messages.ts";
import { isSha256 } from "../trace/ids.ts";
import type { Embeddings, Message, Part, Run, Span, ToolDefinition } from "../trace/types.ts";
import { snapshot } from "../payload/snapshot.ts";
import { LIMIT_NAMES, MODEL_SOURCES } from "../trace/vocabulary.ts";
import { defined, isRecord } from "../support/values.ts";

// The journal redacts the fields that it knows to hold text, and trusts the recorder for the rest. A file can hold
// anything anywhere, so here each of the rest is held to its type or redacted.

type Unknown = Record<string, unknown>;

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === "string";
const optionalText: Check = (value) => value === undefined || text(value);
const anything: Check = () => true;
const hash: Check = (value) => value === undefined || (text(value) && isSha256(value as string));

/** The fields of each kind of part that the journal deals with. */
const PART_FIELDS = new Map<string, Record<string, Check>>([
  ["text", { content: text }],
  ["reasoning", { content: text }],
  ["tool_call", { id: text, name: text, arguments: anything }],
  ["tool_call_response", { id: text, response: anything }],
  ["blob", { data: optionalText, mimeType: optionalText, name: optionalText, sha256: hash }],
  ["uri", { uri: text, mimeType: optionalText }],
  ["other", { kind: text, value: anything }],
]);

const hexOf = (id: string | undefined): string | undefined => (/^[\da-f]{16,32}$/.test(id ?? "") ? id : undefined);

export function tidyRun(run: Run, redactor: Redactor): Run {
  const tidied = new Map<Message, Message>();
  const tidyMessage = (message: Message): Message => {
    if (!tidied.has(message)) {
      const role = typeof message.role === "string" ? message.role : "user";
      tidied.set(message, { role, parts: message.parts.map((part) => tidyPart({ ...part }, redactor)) });
    }
    return tidied.get(message) as Message;
  };
  const tidyPayload = (payload: unknown): unknown => {
    if (!hasMessages(payload)) return payload;
    const { tools, settings, embeddings, returned } = payload as Unknown;
    return {
      messages: payload.messages.map(tidyMessage),
      tools: Array.isArray(tools) ? tools.filter(isRecord).map(tidyTool) : [],
      settings: isRecord(settings) ? settings : {},
      ...(returned !== undefined && { returned }),
      ...(isRecord(embeddings) && { embeddings: tidyEmbeddings(embeddings, redactor) }),
    };
  };
  const tidySpan = ({ modelSource, ...span }: Span): Span => ({
    ...span,
    ...(modelSource && MODEL_SOURCES.includes(modelSource) && { modelSource }),
    ...(span.kind === "llm" && { input: tidyPayload(span.input), output: tidyPayload(span.output) }),
  });

  const { stop, limits, replayOf, resumes, parentSpanId, saltId, ...rest } = run;
  return {
    ...rest,
    stop: stop && { ...stop, limit: LIMIT_NAMES.includes(stop.limit) ? stop.limit : "stop" },
    ...defined({
      limits: limits && defined(Object.fromEntries(LIMIT_NAMES.map((name) => [name, limits[name]]))),
      replayOf: hexOf(replayOf),
      resumes: hexOf(resumes),
      parentSpanId: hexOf(parentSpanId),
      saltId: hexOf(saltId),
    }),
    spans: run.spans.map(tidySpan),
  };
}

function tidyPart({ type, ...fields }: Unknown & { type: string }, redactor: Redactor): Part {
  const checks = PART_FIELDS.get(type);
  if (!checks || !Object.entries(checks).every(([name, check]) => check(fields[name]))) {
    return { type: "other", kind: type, value: fields };
  }
  const pick = (known: boolean): Unknown =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => Object.hasOwn(checks, name) === known));
  return { type, ...pick(true), ...(redactor.value(snapshot(pick(false)), "full") as Unknown) } as Part;
}

function tidyTool(tool: Unknown): ToolDefinition {
  return { ...tool, name: typeof tool["name"] === "string" ? tool["name"] : "" };
}

function tidyEmbeddings(embeddings: Unknown, redactor: Redactor): Embeddings {
  const { vectors, ...rest } = embeddings;
  const isPacked = typeof vectors === "string" && /^[\d+/A-Za-z]*={0,2}$/.test(vectors);
  return { ...(redactor.value(snapshot(rest), "full") as Embeddings), ...(isPacked && { vectors }) };
}
