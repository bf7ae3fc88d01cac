import { RunJournal } from "../journal/run-journal.ts";
import type { Journal } from "../journal/journal.ts";
import type { RunRecord } from "../journal/records.ts";
import type { Limits } from "../limits/types.ts";
import type { RedactorOptions } from "../privacy/redactor.ts";
import type { Replayer } from "../replay/types.ts";
import { randomId } from "../trace/ids.ts";
import type { TraceParent } from "../trace/traceparent.ts";
import type { FoundIds } from "./found-ids.ts";
import { Labels } from "./labels.ts";

export interface OpeningHost {
  readonly journal: Journal;
  readonly redaction: RedactorOptions;
  /** Set once its salt is in use. */
  readonly saltId: string | undefined;
}

/** What the first line of a run says. */
export interface RunFacts {
  name: string;
  startedAt: number;
  limits: Limits | undefined;
  ids: FoundIds | undefined;
  metadata: Record<string, unknown> | undefined;
  traceParent: TraceParent | undefined;
  replayer?: Replayer | undefined;
}

/** A run whose first line has been added to the journal. */
export interface RunOpening {
  readonly id: string;
  readonly traceId: string;
  readonly startedAt: number;
  readonly journal: RunJournal;
  /** Absent where it began with no ids and no metadata. */
  readonly labels: Labels | undefined;
}

export function openRun(host: OpeningHost, facts: RunFacts): RunOpening {
  const { startedAt, limits, ids, metadata, traceParent, replayer } = facts;
  const id = randomId();
  const journal = new RunJournal(host.journal);
  const labels = (ids ?? metadata) && new Labels(journal, host.redaction.salt);
  const record: RunRecord = { t: "run", r: 0, id, at: Math.floor(startedAt), name: journal.label(facts.name) ?? "" };
  if (traceParent) Object.assign(record, { traceId: traceParent.traceId, parentSpanId: traceParent.spanId });
  if (labels) Object.assign(record, labels.opened(ids, metadata));
  if (limits) record.limits = Object.fromEntries(Object.entries(limits).filter(([, value]) => Number.isFinite(value)));
  if (replayer) record.replayOf = replayer.runId;
  record.saltId = saltIdOf(host, replayer);
  journal.open(record);
  return { id, traceId: traceParent?.traceId ?? id, startedAt, journal, labels };
}

/** A replay of another store's recording holds the hashes of two salts, and so names none. */
export function saltIdOf(host: OpeningHost, replayer: Replayer | undefined): string | undefined {
  return replayer?.sharesSalt() === false ? undefined : host.saltId;
}
