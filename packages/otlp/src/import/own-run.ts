import { RUN_STATUSES, runTextsOf, spanIdOf, totalsOf } from "@runtape/core";
import type { LimitName, Run, Stop } from "@runtape/core";
import { isRunId } from "@runtape/core/adapter";
import { LIMIT_PREFIX, METADATA_PREFIX } from "../mapping/conventions.ts";
import { AttributeMap } from "./attribute-map.ts";
import { convertSpan, errorOf, timingOf } from "./convert-span.ts";
import { labelsOf } from "./labels.ts";
import type { RawSpan } from "./raw-spans.ts";
import { repairTree } from "./tree.ts";

export function ownRunIdOf(span: RawSpan): string | undefined {
  const id = span.attributes.text("runtape.run.id");
  return id && isRunId(id) ? id : undefined;
}

/** A run that runtape exported. Without its root span it had not ended, and its name is unknown. */
export function ownRun(id: string, raws: RawSpan[]): Run {
  const first = raws[0]!;
  const root = raws.find((raw) => raw.id === spanIdOf(id, 0));
  const spans = raws.filter((raw) => raw !== root).map(convertSpan);
  // Starts are whole milliseconds, but the recorder numbers its spans in order.
  if (spans.every((span) => span.id.startsWith(id.slice(-8)))) spans.sort((a, b) => (a.id < b.id ? -1 : 1));
  repairTree(spans);
  const attributes = root?.attributes ?? new AttributeMap();
  const limits = [...attributes.under(LIMIT_PREFIX)].filter(([, max]) => typeof max === "number");
  const replayOf = attributes.text("runtape.replay_of");
  const resumes = attributes.text("runtape.resumes");
  const saltId = attributes.text("runtape.salt_id");
  const content = attributes.get("runtape.content");
  return {
    id,
    traceId: first.traceId,
    ...(root?.parentId && { parentSpanId: root.parentId }),
    name: attributes.text("gen_ai.agent.name") ?? first.name,
    status: RUN_STATUSES.find((known) => known === attributes.get("runtape.status")) ?? "running",
    ...(root ? timingOf(root) : { ...timingOf(first), durationMs: null }),
    error: root ? errorOf(root) : null,
    stop: stopOf(attributes),
    metadata: {
      ...Object.fromEntries(attributes.under(METADATA_PREFIX)),
      ...attributes.fields("runtape.metadata_json"),
    },
    ...labelsOf(root ? [root] : raws),
    scores: [],
    ...runTextsOf(spans),
    totals: totalsOf(spans),
    ...(limits.length > 0 && { limits: Object.fromEntries(limits) as Run["limits"] & object }),
    ...((content === "preview" || content === "none") && { content }),
    ...(replayOf && { replayOf }),
    ...(resumes && { resumes }),
    ...(saltId && { saltId }),
    spans,
  };
}

function stopOf(attributes: AttributeMap): Stop | null {
  const limit = attributes.text("runtape.stop.limit") as LimitName | undefined;
  const max = attributes.amount("runtape.stop.max") ?? 0;
  return limit ? { limit, max, actual: attributes.amount("runtape.stop.actual") ?? 0 } : null;
}
