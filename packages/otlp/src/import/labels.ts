import type { Run } from "@runtape/core";
import { AttributeMap } from "./attribute-map.ts";
import type { RawSpan } from "./raw-spans.ts";

/** Where the AI SDK, OpenLLMetry and LangSmith put the app's metadata. OpenInference's is JSON under `metadata`. */
const METADATA_PREFIXES = [
  "ai.telemetry.metadata.",
  "ai.settings.context.",
  "traceloop.association.properties.",
  "langsmith.metadata.",
];

const CONVERSATION = {
  attributes: ["gen_ai.conversation.id", "session.id", "langfuse.session.id", "gcp.vertex.agent.session_id"],
  metadata: ["conversationId", "conversation_id", "sessionId", "session_id", "threadId", "thread_id"],
};
const USER = {
  attributes: ["user.id", "enduser.id", "langfuse.user.id", "gen_ai.user", "llm.user"],
  metadata: ["userId", "user_id"],
};

/** The conversation and user of a run, from the first of its spans that names each. */
export function labelsOf(raws: RawSpan[]): Pick<Run, "conversationId" | "userId"> {
  return { conversationId: find(raws, CONVERSATION), userId: find(raws, USER) };
}

function find(raws: RawSpan[], keys: typeof USER): string | null {
  const prefixed = METADATA_PREFIXES.flatMap((prefix) => keys.metadata.map((key) => prefix + key));
  const places: ((raw: RawSpan) => string | undefined)[] = [
    ({ attributes }) => attributes.id(...keys.attributes),
    ({ attributes }) => attributes.id(...prefixed),
    ({ attributes }) => new AttributeMap(Object.entries(attributes.fields("metadata"))).id(...keys.metadata),
    // What runtape sent has all that its run had, and its resource is only that of the sender.
    ({ attributes, resource }) => (attributes.has("runtape.kind") ? undefined : resource.id(...keys.attributes)),
  ];
  for (const place of places) {
    for (const raw of raws) {
      const id = place(raw);
      if (id) return id;
    }
  }
  return null;
}
