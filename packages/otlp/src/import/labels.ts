import type { Run } from "@runtape/core";
import { idsIn } from "@runtape/core/adapter";
import type { RawSpan } from "./raw-spans.ts";

/** Where the AI SDK, OpenLLMetry and LangSmith put the app's metadata. OpenInference's is JSON under `metadata`. */
const METADATA_PREFIXES = [
  "ai.telemetry.metadata.",
  "ai.settings.context.",
  "traceloop.association.properties.",
  "langsmith.metadata.",
];

type Labels = Pick<Run, "conversationId" | "userId">;

const ATTRIBUTES: Record<keyof Labels, string[]> = {
  conversationId: ["gen_ai.conversation.id", "session.id", "langfuse.session.id", "gcp.vertex.agent.session_id"],
  userId: ["user.id", "enduser.id", "langfuse.user.id", "gen_ai.user", "llm.user"],
};

/** The conversation and user of a run, from the first of its spans that names each. */
export function labelsOf(raws: RawSpan[]): Labels {
  return { conversationId: find(raws, "conversationId"), userId: find(raws, "userId") };
}

function find(raws: RawSpan[], label: keyof Labels): string | null {
  const keys = ATTRIBUTES[label];
  const places: ((raw: RawSpan) => string | undefined)[] = [
    ({ attributes }) => attributes.id(...keys),
    ({ attributes }) =>
      METADATA_PREFIXES.map((prefix) => idsIn(Object.fromEntries(attributes.under(prefix)))?.[label]).find(Boolean),
    ({ attributes }) => idsIn(attributes.fields("metadata"))?.[label],
    // What runtape sent has all that its run had, and its resource is only that of the sender.
    ({ attributes, resource }) => (attributes.has("runtape.kind") ? undefined : resource.id(...keys)),
  ];
  for (const place of places) {
    for (const raw of raws) {
      const id = place(raw);
      if (id) return id;
    }
  }
  return null;
}
