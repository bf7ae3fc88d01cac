import { addIdSource } from "../run/found-ids.ts";
import { currentScope } from "../run/scope.ts";
import { AsyncLocalStorage } from "../support/platform.ts";
import { shared } from "../support/shared.ts";
import { whenCollected } from "../support/when-collected.ts";
import { activeOtelAttributes } from "../trace/active-otel-span.ts";
import { eitherIds, type Ids, idsIn } from "../wire/ids.ts";

/** ai 6 has telemetry metadata, and ai 7 the part of its runtime context that telemetry may have. */
export interface SdkStartEvent {
  metadata?: unknown;
  runtimeContext?: unknown;
}

const ATTRIBUTE_PREFIX = "ai.telemetry.metadata.";

export const idsInSdkEvent = ({ metadata, runtimeContext }: SdkStartEvent): Ids | undefined =>
  eitherIds(idsIn(runtimeContext), idsIn(metadata));

/** One call of `generateText` or the like. */
interface Operation {
  ids: Ids;
  /** The user of the run that it started in. */
  userId: string | undefined;
  underWay: Count;
}

interface Count {
  count: number;
}

/** ai 7 has a `callId`. On ai 6 only the metadata object, which operations may share, ties an end to its start. */
interface SdkEvent extends SdkStartEvent {
  callId?: string;
}

/** Counts the operations that are under way, by their events: a stream does not end in its own async context. */
class OperationCounts {
  readonly #counts = new Map<unknown, WeakRef<Count>>();

  started(event: SdkEvent): Count {
    const key = event.callId ?? event.metadata;
    let underWay = this.#counts.get(key)?.deref();
    if (!underWay) {
      underWay = { count: 0 };
      this.#counts.set(key, new WeakRef(underWay));
      // A stream that nobody reads never ends.
      whenCollected(underWay, this.#forget.bind(this, key));
    }
    underWay.count++;
    return underWay;
  }

  ended(event: SdkEvent): void {
    const key = event.callId ?? event.metadata;
    const underWay = this.#counts.get(key)?.deref();
    if (underWay && --underWay.count === 0) this.#counts.delete(key);
  }

  #forget(key: unknown): void {
    if (!this.#counts.get(key)?.deref()) this.#counts.delete(key);
  }
}

const idReaders = shared("id readers", () => new WeakSet<object>());
const readsIds = (integration: object): boolean => idReaders.has(integration);

/** This telemetry integration records the model calls of its operations, with their ids. */
export function noteIdReader(integration: object): void {
  idReaders.add(integration);
}

/** The AI SDK tells whom a call is for only to telemetry, so a model or a request learns it from the async context. */
export function watchSdkIds(): void {
  addIdSource("ai-sdk", () => {
    const storage = AsyncLocalStorage && new AsyncLocalStorage<Operation | null>();
    // Before Node 24, promises have no context of their own until a storage is first used. The first `enterWith` would
    // then mark the whole process, or a socket that serves many users.
    storage?.run(null, () => {});
    const counts = new OperationCounts();
    const onStart = (event: SdkEvent): void => {
      const ids = idsInSdkEvent(event);
      if (ids) storage?.enterWith({ ids, userId: userAround(), underWay: counts.started(event) });
      else if (storage?.getStore()) storage.enterWith(null);
    };
    const onEnd = (event: SdkEvent): void => counts.ended(event);
    // The list that `registerTelemetry` adds to. Only the first listener is called in the operation's own context.
    const integrations = ((globalThis as Record<string, unknown>)["AI_SDK_TELEMETRY_INTEGRATIONS"] ??= []) as object[];
    // The SDK goes through all of a call's tools for each listener, so these stand back for one that reads ids itself.
    const isNeeded = (): boolean => !integrations.some(readsIds);
    integrations.unshift({
      get onStart() {
        return isNeeded() ? onStart : undefined;
      },
      get onEnd() {
        return isNeeded() ? onEnd : undefined;
      },
      onFinish: onEnd,
      onAbort: onEnd,
      onError: onEnd,
    });
    return () => ownIds(storage?.getStore()) ?? idsOnActiveSpan();
  });
}

const userAround = (): string | undefined => currentScope()?.tags?.userId;

/** Neither a worker that keeps the context of an operation that is over, nor another user's run in it, gets its ids. */
function ownIds(operation: Operation | null | undefined): Ids | undefined {
  if (!operation?.underWay.count) return undefined;
  const userId = userAround();
  return userId === operation.userId || userId === operation.ids.userId ? operation.ids : undefined;
}

/** ai 5 has no integrations, and puts its metadata on the OpenTelemetry span around each model call. */
function idsOnActiveSpan(): Ids | undefined {
  const attributes = activeOtelAttributes();
  if (!attributes) return undefined;
  const metadata = Object.entries(attributes).filter(([name]) => name.startsWith(ATTRIBUTE_PREFIX));
  return idsIn(Object.fromEntries(metadata.map(([name, value]) => [name.slice(ATTRIBUTE_PREFIX.length), value])));
}
