import { mapSource, type SpanSource } from "../mapping/sources.ts";
import { type Chunks, concat, sizeOf } from "../wire/bytes.ts";
import type { Encoding } from "../wire/encoding.ts";
import { jsonEncoding } from "../wire/json.ts";
import { protobufEncoding } from "../wire/protobuf.ts";
import { mayPass, OtlpRefusedError } from "./errors.ts";
import { type Answer, post } from "./post.ts";
import type { Settings } from "./settings.ts";

export interface SendContext {
  withContent: boolean;
  /** Whether a refusal that may pass is thrown, so that the spans are kept. Otherwise they count as refused. */
  keepsRefused: boolean;
  signal?: AbortSignal | undefined;
  /** Told of each kind of refusal the first time. */
  report(error: Error): void;
}

/** How far a list of spans has come. `settled` counts from its start, and includes `refused`. */
export interface Progress {
  settled: number;
  refused: number;
}

/** The most that the OTLP specification expects a receiver to take, less room for the envelope. */
const MAX_SPAN_BYTES = 20 * 2 ** 20 - 2 ** 16;
/** Receivers that write each span before they answer would otherwise time out, and then get it again. */
const MAX_SPANS_PER_REQUEST = 1000;
const MAX_REMEMBERED_REPORTS = 64;
const TOO_LARGE = 413;

/** Sends spans in order, one request at a time, so that only one request's bytes are ever in memory. */
export class Sender {
  readonly #settings: Settings;
  readonly #encoding: Encoding;
  readonly #warnings: Error[];
  readonly #reported = new Set<string>();
  /** Shrinks when the receiver says that a request is too large. */
  #maxBytes: number;
  /** The memory of an earlier request. Fresh megabytes for each would cost more than the encoding does. */
  #spare: ArrayBuffer | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#encoding = settings.protocol === "http/json" ? jsonEncoding() : protobufEncoding();
    this.#warnings = [...settings.warnings];
    this.#maxBytes = settings.maxRequestBytes;
  }

  /** Goes on from `progress`, and keeps it up to date. Rejects when the rest should be tried again later. */
  async send(sources: readonly SpanSource[], progress: Progress, context: SendContext): Promise<void> {
    for (const warning of this.#warnings.splice(0)) context.report(warning);
    let withoutContent: SpanSource | undefined;
    while (progress.settled < sources.length) {
      const { chunks, count } = this.#nextRequest(sources, progress.settled, withoutContent, context);
      const answer = await this.#post(chunks, context);
      const first = sources[progress.settled];
      if (answer.accepted) {
        const { rejectedSpans, message } = answer;
        progress.refused += Math.min(rejectedSpans, count);
        if (rejectedSpans > 0) this.#reportOnce(context, `rejected ${rejectedSpans} of ${count} spans: ${message}`);
        else if (message) this.#reportOnce(context, `warns: ${message}`);
      } else if (answer.status === TOO_LARGE && count > 1) {
        this.#maxBytes = Math.floor(Math.min(sizeOf(chunks), this.#maxBytes) / 2);
        continue;
      } else if (answer.status === TOO_LARGE && context.withContent && withoutContent !== first) {
        withoutContent = first;
        continue;
      } else if (context.keepsRefused && mayPass(answer.status)) {
        const reason = answer.reason.replace(/\.$/, "");
        const message = `${this.#settings.destination} answered HTTP ${answer.status}${reason && `: ${reason}`}`;
        throw new OtlpRefusedError(message, answer.status);
      } else {
        progress.refused += count;
        const advice = "They are not tried again; `runtape export --format otlp` can send them from the store.";
        this.#reportOnce(
          context,
          `refused ${count} spans (HTTP ${answer.status}): ${answer.reason}. ${advice}`,
          answer.status,
        );
      }
      progress.settled += count;
    }
  }

  async #post(chunks: Chunks, { signal }: SendContext): Promise<Answer> {
    const size = sizeOf(chunks);
    let buffer = this.#spare;
    if (!buffer || buffer.byteLength < size)
      buffer = new ArrayBuffer(Math.max(size, Math.min(size * 2, this.#maxBytes)));
    this.#spare = undefined;
    const answer = await post(this.#settings, this.#encoding.contentType, concat(chunks, buffer), signal);
    // A request that was not accepted may still be reading its bytes.
    if (answer.accepted && size <= this.#maxBytes) this.#spare = buffer;
    return answer;
  }

  #nextRequest(
    sources: readonly SpanSource[],
    from: number,
    withoutContent: SpanSource | undefined,
    context: SendContext,
  ): { chunks: Chunks; count: number } {
    const { resource, maxRequestBytes } = this.#settings;
    const spans: Chunks[] = [];
    let size = sizeOf(this.#encoding.request(resource, []));
    for (const source of sources.slice(from, from + MAX_SPANS_PER_REQUEST)) {
      let bytes = source === withoutContent ? undefined : this.#encoding.span(mapSource(source, context.withContent));
      if (!bytes || sizeOf(bytes) > Math.max(MAX_SPAN_BYTES, maxRequestBytes)) bytes = this.#stripped(source, context);
      // Each span may need a comma, and the envelope's lengths grow by a few bytes in all.
      size += sizeOf(bytes) + 4;
      if (size > this.#maxBytes && spans.length > 0) break;
      spans.push(bytes);
    }
    return { chunks: this.#encoding.request(resource, spans), count: spans.length };
  }

  /** Its place in the tree, its tokens and its cost are worth more than nothing. */
  #stripped(source: SpanSource, context: SendContext): Chunks {
    this.#reportOnce(context, "cannot take a span this large, so such spans are sent without their content.");
    const span = mapSource(source, false);
    span.attributes["runtape.content_dropped"] = true;
    return this.#encoding.span(span);
  }

  /** Counts and request ids differ from one report of a cause to the next, so digits do not tell causes apart. */
  #reportOnce(context: SendContext, text: string, status?: number): void {
    const cause = `${status} ${text.replaceAll(/[\w-]*\d[\w-]*/g, "")}`;
    if (this.#reported.has(cause) || this.#reported.size >= MAX_REMEMBERED_REPORTS) return;
    this.#reported.add(cause);
    context.report(new Error(`${this.#settings.destination} ${text}`));
  }
}
