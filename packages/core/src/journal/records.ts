import type {
  Attachment,
  ContentMode,
  ErrorInfo,
  LimitName,
  ModelSource,
  RunStatus,
  Score,
  SpanKind,
  SpanStatus,
  Stop,
} from "../trace/types.ts";

/**
 * The lines of a journal segment. A segment holds whole runs: a run stays in the segment where it began. Runs (`r`) and
 * shared values (`n`) are numbered within their segment, and spans (`s`) within their run. Every line starts with `t`,
 * then `r` or `n` if it has one. An absent field means `null`, unless its comment says otherwise.
 */
export type JournalRecord = HeaderRecord | SharingRecord | RunEvent | ScoreRecord | SealRecord | FrameRecord;
export type SharingRecord = ValueRecord | ListRecord | KeepRecord;
export type RunEvent = RunRecord | StartRecord | EndRecord | FateRecord | NoteRecord | TripRecord | RunEndRecord;

export const JOURNAL_FORMAT = 2;

/** The thread that writes a segment. Readers use it to tell a running run from a crashed one. */
export interface Owner {
  pid: number;
  /** Names the space of process ids: the host, and on Linux the boot and the pid namespace. */
  machine: string;
  /** On Linux, the thread's id and start time, which survive the reuse of a pid. */
  thread?: string;
}

export interface HeaderRecord {
  t: "journal";
  format: number;
  id: string;
  /** Absent from a segment that was written in one piece. Its unfinished runs stay `running`. */
  owner?: Owner;
  /** The backlogs of the sinks that its runs were recorded for, to which their scores go too. */
  sinks?: string[];
}

/** The last line of a segment that will not grow. */
export interface SealRecord {
  t: "seal";
  /** The first 8 digits of each run's id, joined by spaces, so that a search can skip the segment. */
  runs: string;
  /** When its newest run started. */
  latest: number;
  /** When its oldest run started. Absent: unknown. */
  earliest?: number;
  /** A short hash of each user and conversation, joined by spaces, for the same purpose. Absent: unknown. */
  tags?: string | undefined;
}

/**
 * A pack is the compressed form of one or more closed segments, its parts. It has a header, frames and a seal. A frame
 * is this line, `bytes` of Brotli and a newline. A reader passes over one that has no `parts`.
 */
export interface FrameRecord {
  t: "frame";
  bytes: number;
  /** Brotli has no checksum, and one wrong bit can change all the text that follows it. */
  sum: string;
  /** The segments whose lines it holds, in order: a name, a length, and whether its writer left runs unfinished. */
  parts?: [name: string, length: number, abandoned: boolean][] | undefined;
}

/** Tells sinks of a score. A pack leaves it out, as they have had it by then. */
export interface ScoreRecord {
  t: "score";
  runId: string;
  traceId?: string | undefined;
  /** Names it among the store's scores, which a prune can reach at any time. */
  key?: string | undefined;
  /** In place of `key`, where no store holds its run. */
  score?: Score | undefined;
}

/** A message, a tool list or a large payload, before the first line that refers to it. It belongs to no one run. */
export interface ValueRecord {
  t: "value";
  n: number;
  /** For a message: the value that is the `response` of each of its parts, where that is stored apart. */
  results?: (number | null)[] | undefined;
  v: unknown;
}

/**
 * Gives the values `of` further numbers, from `n` on. A conversation's messages thus have numbers in a row, however many
 * other conversations wrote in between, and a prompt is a few ranges whatever its length.
 */
export interface ListRecord {
  t: "list";
  n: number;
  of: number[];
}

/** The first list's numbers start here, and each list has room for `LIST_LENGTH`. */
export const FIRST_LIST_NUMBER = 1_000_000_000;
export const LIST_LENGTH = 1_000_000;

/** Of the values so far, later lines refer only to these. A reader may let go of the others. */
export interface KeepRecord {
  t: "keep";
  values: Ranges;
}

/** Whom a run is for, and what the app says of it. */
export interface RunLabels {
  conversationId?: string | undefined;
  userId?: string | undefined;
  metadata?: Record<string, unknown> | undefined;
}

export interface RunRecord extends RunLabels {
  t: "run";
  r: number;
  id: string;
  /** Milliseconds since the epoch. */
  at: number;
  name: string;
  /** Absent: the same as `id`. */
  traceId?: string | undefined;
  parentSpanId?: string | undefined;
  limits?: Partial<Record<LimitName, number>> | undefined;
  replayOf?: string | undefined;
  saltId?: string | undefined;
  /** For a run that was written whole. A recorder puts it on a `start`. */
  resumes?: string | undefined;
}

/** Pairs of `from, to` (exclusive) into the numbers of shared values. */
export type Ranges = number[];

/** What a span's start and end have in common. */
export interface SpanRecord {
  r: number;
  /** From 1. The span's id is the last 8 digits of the run's id, then this number in 8 hex digits. */
  s: number;
  kind: SpanKind;
  /** Format 1 only, where each run numbered its own values: those that this line adds, from `def0`, and a `keep`. */
  def0?: number | undefined;
  defs?: unknown[] | undefined;
  keep?: Ranges | undefined;
  /** llm: the messages of the input, or of the output. */
  msgs?: Ranges | undefined;
  /** The rest of the input or output. For an llm that is its settings, and then `{ embeddings, returned }`. */
  data?: unknown;
  /** The shared value that stands for `data`. */
  value?: number | undefined;
  /** `data` holds lists of the form `{ "$shared": Ranges }`. */
  nested?: true | undefined;
  /** Absent: full. */
  content?: Exclude<ContentMode, "full"> | undefined;
}

/** A start after the end of its run reopens the run. */
export interface StartRecord extends SpanRecord {
  t: "start";
  /** The parent's `s`. */
  p?: number | undefined;
  /** The id that an imported span came with. */
  id?: string | undefined;
  at: number;
  turn: number;
  /** Absent for an llm: the operation, a space and the model. */
  name?: string | undefined;
  /** Absent for an llm: `chat`. */
  operation?: string | undefined;
  provider?: string | undefined;
  model?: string | undefined;
  /** The shared value that holds the list of tool definitions. */
  tools?: number | undefined;
  /** Absent: 1. */
  attempt?: number | undefined;
  agentId?: string | undefined;
  modelSource?: ModelSource | undefined;
  requestedTier?: string | undefined;
  toolCallId?: string | undefined;
  inferred?: true | undefined;
  /** The id of the paused run that this span's run resumes, which is known only at its first call. The first stands. */
  resumes?: string | undefined;
}

/** Input, cache read, cache write, output and reasoning tokens. */
export type UsageTuple = [number | null, number | null, number | null, number | null, number | null];

export interface EndRecord extends SpanRecord {
  t: "end";
  /** Absent: `ok`. */
  status?: Exclude<SpanStatus, "ok" | "running"> | undefined;
  ms: number | null;
  error?: ErrorInfo | undefined;
  usage?: UsageTuple | undefined;
  cost?: number | undefined;
  /** tool: the output is the `response` of the first part of this shared message, instead of `data`. */
  response?: number | undefined;
  /** Absent: the start's. */
  model?: string | undefined;
  /** Absent: the start's. */
  provider?: string | undefined;
  responseId?: string | undefined;
  finish?: string | undefined;
  firstTokenMs?: number | undefined;
  tier?: string | undefined;
  /** llm. Absent: whether the status is `ok`. */
  used?: boolean | undefined;
  /** A `fate` line will say whether it was used. Until then it is not. */
  undecided?: true | undefined;
  cached?: true | undefined;
  viaAdapter?: true | undefined;
  promised?: true | undefined;
  /** tool: the blob that holds the whole output. */
  attachment?: Attachment | undefined;
  replayed?: true | undefined;
}

export interface FateRecord {
  t: "fate";
  r: number;
  s: number;
  used: boolean;
}

/** What was learnt after the run began. The first id of each kind stands, and metadata is merged. */
export interface NoteRecord extends RunLabels {
  t: "note";
  r: number;
  /** A user that work inside the run has named. Its end lists them all, but it may never come. */
  served?: string | undefined;
}

/** A limit tripped. The run reads as `stopped` from here on, even if its process dies before it ends. */
export interface TripRecord {
  t: "trip";
  r: number;
  stop: Stop;
  error?: ErrorInfo | undefined;
  ms: number;
}

/** The last one counts. */
export interface RunEndRecord {
  t: "done";
  r: number;
  /** Absent: `completed`. */
  status?: Exclude<RunStatus, "completed" | "running"> | undefined;
  ms: number | null;
  error?: ErrorInfo | undefined;
  stop?: Stop | undefined;
  /** Until this time of the system's clock, a continuation or a retry may reopen the run. */
  until?: number | undefined;
  /** Also here, since a recorder loads its salt only once it has something to hash. */
  saltId?: string | undefined;
}
