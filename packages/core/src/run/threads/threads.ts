import type { LiveRun } from "../live-run.ts";
import type { Position } from "../scope.ts";
import { type AskedTool, idOf, type WantedTool } from "./asked-tool.ts";
import type { AnsweredReply, Evidence } from "./evidence.ts";
import { KeyIndex, type Listing } from "./key-index.ts";
import * as keys from "./keys.ts";
import type { Thread } from "./thread.ts";

/** A thread, and the reply by which a prompt goes on from it. */
export interface Continuation {
  thread: Thread;
  reply: AnsweredReply;
}

export interface AwaitedTool {
  thread: Thread;
  tool: AskedTool;
}

interface Entry {
  /** Where prompts find it by an id that only it has. */
  byId: Listing<Thread>[];
  /** Where they find it by a history, which other threads may share. */
  byHistory: Listing<Thread>[];
  /** The prompt that its reply answered, until it is listed by that history. */
  unhashed: Evidence | undefined;
  toolListings: Map<AskedTool, Listing<Thread>[]> | undefined;
  /** While only ids list it: its keys by history, in case one of those ids is given out again. */
  spareKeys: (() => string[]) | undefined;
}

const MAX_THREADS_PER_RUN = 1000;
/** Past this, the oldest threads of runs that are over are forgotten, but for the last few. */
const MAX_THREADS = 10_000;
const KEPT_PAUSED_THREADS = 1000;
const MAX_SEEN_IDS = 20_000;
const MAX_HALF_LISTED = 8;
/** How many threads under one key are looked at. */
const MAX_CANDIDATES = 8;

/** A recorder's threads. This is the only place where a prompt or a tool is matched with an earlier reply. */
export class Threads {
  readonly #entries = new Map<Thread, Entry>();
  /** Oldest first. */
  readonly #byRun = new Map<LiveRun, Thread[]>();
  readonly #index = new KeyIndex<Thread>();
  /** Replies that are not listed yet. */
  readonly #streaming = new Set<Thread>();
  /** Not listed by their histories or their tools yet. That takes hashing, and most are found in their own run first. */
  readonly #halfListed = new Set<Thread>();
  readonly #paused = new Set<Thread>();
  #seenIds = new Set<string>();
  #olderIds = new Set<string>();

  /** Adds a thread whose reply has begun. */
  add(thread: Thread): void {
    this.#entries.set(thread, {
      byId: [],
      byHistory: [],
      unhashed: undefined,
      toolListings: undefined,
      spareKeys: undefined,
    });
    this.#streaming.add(thread);
    this.#addToRun(thread);
  }

  /** Its reply has ended, so prompts and tools from anywhere can find it. */
  list(thread: Thread, evidence: Evidence, responseId: string | undefined): void {
    const entry = this.#entries.get(thread);
    if (!entry) return;
    this.#streaming.delete(thread);
    const isUnique = thread.tools.map((tool) => this.#isUnique(tool)).every(Boolean);
    const ids = isUnique ? thread.tools.map(({ id }) => keys.uniqueIdKey(id)) : [];
    if (isUnique) entry.spareKeys = historyKeysFor.bind(undefined, thread, evidence);
    else entry.unhashed = evidence;
    this.#list(thread, "byId", [...ids, ...keys.keptHistoryKeys(responseId, evidence.prompt.providerConversationId)]);
    if (this.#halfListed.add(thread).size > MAX_HALF_LISTED) this.#finishListing();
  }

  /** Adds a thread that a framework will resume by a key of its own. */
  addPause(thread: Thread, key: string): void {
    this.add(thread);
    this.#streaming.delete(thread);
    this.#list(thread, "byId", [keys.pauseKey(key)]);
  }

  takePause(key: string): Thread | undefined {
    const [thread] = this.#index.newest(keys.pauseKey(key), 1);
    if (thread) this.remove(thread);
    return thread;
  }

  /** The thread of any run that a prompt continues. */
  find(evidence: Evidence): Continuation | undefined {
    if (this.#entries.size === 0) return undefined;
    const { previousResponseId, providerConversationId } = evidence.prompt;
    for (const reply of evidence.replies) {
      const listed = [
        ...keys.keptHistoryKeys(previousResponseId, providerConversationId),
        ...reply.results.map((result) => keys.uniqueIdKey(idOf(result))),
      ];
      const [named] = this.#candidates(listed, evidence, reply);
      const thread = named ?? this.#findByHistory(evidence, reply);
      if (thread) return { thread, reply };
    }
    return undefined;
  }

  /** The same, for a call whose run is known. That needs less proof. */
  findIn(run: LiveRun, evidence: Evidence): Continuation | undefined {
    const threads = this.#byRun.get(run);
    const reply = threads && evidence.replies[0];
    if (!reply) return undefined;
    const byId = { ...reply, calls: [] };
    const thread = threads.findLast((each) => each.isReply(reply)) ?? threads.findLast((each) => each.isReply(byId));
    return thread && { thread, reply };
  }

  /** A call goes on from the thread. Another with an equal history must now find its own. */
  taken({ thread, reply }: Continuation, evidence: Evidence): void {
    thread.promptSent(evidence, reply);
    this.#unlist(thread, "byHistory");
  }

  /** That call has ended without an answer, and may be made again. */
  leftOpen({ thread, reply }: Continuation, evidence: Evidence): void {
    this.taken({ thread, reply }, evidence);
    const hasOwnId = this.#entries
      .get(thread)
      ?.byId.some(({ key }) => key === keys.uniqueIdKey(thread.tools[0]?.id ?? ""));
    if (!hasOwnId && reply.calls.length > 0) this.#list(thread, "byHistory", [keys.retryKey(evidence, reply)]);
  }

  /** Gives the thread to the run that resumes it. Where it may be another's, that run gets a copy. */
  handOver(thread: Thread, position: Position): Thread {
    if (!thread.hasTwin) {
      this.#removeFromRun(thread);
      thread.movedTo(position);
      this.#addToRun(thread);
      return thread;
    }
    // One twin goes, so that none is left when all have gone on.
    if (!thread.run.isUnderWay) this.remove(thread);
    const copy = thread.copyAt(position);
    this.add(copy);
    this.#streaming.delete(copy);
    return copy;
  }

  remove(thread: Thread): void {
    this.#unlist(thread, "byId");
    this.#unlist(thread, "byHistory");
    this.#unlistTools(thread);
    this.#removeFromRun(thread);
    this.#streaming.delete(thread);
    this.#halfListed.delete(thread);
    this.#entries.delete(thread);
  }

  /** The call that a tool outside any run answers, if exactly one run awaits it. */
  findTool(wanted: WantedTool): AwaitedTool | undefined {
    if (this.#entries.size === 0) return undefined;
    const named = this.findToolById(wanted);
    if (named) return named;
    this.#finishListing();
    const streaming = [...this.#streaming].filter(({ run }) => run.kind !== "explicit");
    for (const key of keys.toolKeysOf(wanted)) {
      const listed = this.#index.newest(key, MAX_CANDIDATES);
      const awaited = [...listed, ...streaming].flatMap((thread) => toolOf(thread, wanted, true) ?? []);
      if (awaited.length === 0) continue;
      // A run that still waits comes before those that have ended.
      const open = awaited.filter(({ thread }) => thread.run.isOpen);
      const [first, ...others] = open.length > 0 ? open : awaited;
      const isInDoubt =
        listed.length === MAX_CANDIDATES || others.some(({ thread }) => thread.run !== first?.thread.run);
      return isInDoubt ? undefined : first;
    }
    return undefined;
  }

  /** The same in any run, also one that is over, where the id is proof enough. */
  findToolById(wanted: WantedTool): AwaitedTool | undefined {
    const [thread] = wanted.toolCallId ? this.#index.newest(keys.uniqueIdKey(wanted.toolCallId), 1) : [];
    return thread && toolOf(thread, wanted, false);
  }

  /** The call that a tool in a known run most likely answers. */
  findToolIn(run: LiveRun, wanted: WantedTool): AwaitedTool | undefined {
    const threads = this.#byRun.get(run) ?? [];
    for (const isStrict of [true, false]) {
      for (let at = threads.length - 1; at >= 0; at--) {
        const awaited = toolOf(threads[at] as Thread, wanted, isStrict);
        if (awaited) return awaited;
      }
    }
    return undefined;
  }

  /** Whether the last reply at a position asked for a tool that has not started. */
  awaitsToolAt({ run, parent }: Position): boolean {
    const thread = this.#byRun.get(run)?.findLast(({ position }) => position.parent === parent);
    return thread?.tools.some((tool) => !tool.hasSpan) ?? false;
  }

  toolStarted({ thread, tool }: AwaitedTool): void {
    thread.toolStarted(tool);
    this.#unlistTools(thread, tool);
  }

  /** The run will write no more, so its threads keep only what a new run needs to resume them. */
  runReleased(run: LiveRun): void {
    if (this.#byRun.has(run)) this.#finishListing();
    for (const thread of this.#byRun.get(run) ?? []) {
      this.#unlistTools(thread);
      this.#streaming.delete(thread);
      const entry = this.#entries.get(thread) as Entry;
      // Worked out now, so that the prompt can be let go.
      if (entry.spareKeys) entry.spareKeys = constant(entry.spareKeys());
      this.#paused.add(thread);
    }
    let excess = Math.min(this.#entries.size - MAX_THREADS, this.#paused.size - KEPT_PAUSED_THREADS);
    // In batches, since finding the oldest of a set passes over all that were deleted before it.
    for (const oldest of excess >= 100 ? this.#paused : []) {
      if (excess-- === 0) break;
      this.remove(oldest);
    }
  }

  #findByHistory(evidence: Evidence, reply: AnsweredReply): Thread | undefined {
    const sole = this.#entries.size === 1 && this.#soleContinuedBy(evidence, reply);
    if (sole) return sole;
    this.#finishListing();
    const listed = keys.historyKeysOf(evidence, reply);
    if (listed.length === 0) return undefined;
    const retried = this.#candidates([keys.retryKey(evidence, reply)], evidence, reply);
    const candidates = [...retried, ...this.#candidates(listed, evidence, reply)];
    const [first, ...others] = candidates;
    for (const other of others) if (first && other.run !== first.run) first.twinFound(other);
    // A run that is under way finds its own thread by its async context.
    return candidates.find(({ run }) => !run.isUnderWay) ?? first;
  }

  /** Where only one thread waits, comparing its history costs less than hashing both. */
  #soleContinuedBy(evidence: Evidence, reply: AnsweredReply): Thread | undefined {
    const [thread] = this.#halfListed;
    const earlier = thread && this.#entries.get(thread)?.unhashed;
    if (!earlier || reply.calls.length === 0 || !thread.isReply(reply)) return undefined;
    return !thread.run.isStrangerTo(evidence.ids) && evidence.beginsWith(earlier, reply.at) ? thread : undefined;
  }

  #finishListing(): void {
    for (const thread of this.#halfListed) {
      const entry = this.#entries.get(thread) as Entry;
      if (entry.unhashed) this.#list(thread, "byHistory", historyKeysFor(thread, entry.unhashed));
      entry.unhashed = undefined;
      // The tools of an explicit run are in its async context.
      const open = thread.run.kind === "explicit" ? [] : thread.tools.filter((tool) => !tool.hasSpan);
      entry.toolListings = new Map(
        open.map((tool) => [tool, keys.toolKeys(tool).map((key) => this.#index.add(key, thread))]),
      );
    }
    this.#halfListed.clear();
  }

  /** The threads that fit the reply and are no other user's, under the first key that has any. */
  #candidates(listed: string[], { ids }: Evidence, reply: AnsweredReply): Thread[] {
    const fits = (thread: Thread): boolean => thread.isReply(reply) && !thread.run.isStrangerTo(ids);
    for (const key of listed) {
      const threads = this.#index.newest(key, MAX_CANDIDATES).filter(fits);
      if (threads.length > 0) return threads;
    }
    return [];
  }

  #list(thread: Thread, how: "byId" | "byHistory", listed: string[]): void {
    const entry = this.#entries.get(thread);
    for (const key of entry ? listed : []) {
      const listing = this.#index.add(key, thread);
      entry?.[how].push(listing);
      const other = listing.older?.value;
      if (!other || other.run === thread.run || other.run.isStrangerTo(thread.run.ids)) continue;
      if (isSameReply(thread, other)) thread.twinFound(other);
    }
  }

  #unlist(thread: Thread, how: "byId" | "byHistory"): void {
    const entry = this.#entries.get(thread);
    if (entry && how === "byHistory") entry.unhashed = undefined;
    if (entry?.[how].length) for (const listing of entry[how].splice(0)) this.#index.remove(listing);
  }

  #unlistTools(thread: Thread, only?: AskedTool): void {
    const byTool = this.#entries.get(thread)?.toolListings;
    for (const tool of only ? [only] : (byTool?.keys() ?? [])) {
      for (const listing of byTool?.get(tool) ?? []) this.#index.remove(listing);
      byTool?.delete(tool);
    }
  }

  /** An id that comes again is no longer proof, for the earlier thread either. */
  #isUnique(tool: AskedTool): boolean {
    if (!tool.hasRandomId) return false;
    const wasSeen = this.#seenIds.has(tool.id) || this.#olderIds.has(tool.id);
    if (this.#seenIds.size >= MAX_SEEN_IDS) [this.#olderIds, this.#seenIds] = [this.#seenIds, new Set()];
    this.#seenIds.add(tool.id);
    const [earlier] = this.#index.newest(keys.uniqueIdKey(tool.id), 1);
    if (!earlier) return !wasSeen;
    this.#unlist(earlier, "byId");
    this.#list(earlier, "byHistory", this.#entries.get(earlier)?.spareKeys?.() ?? []);
    return false;
  }

  #addToRun(thread: Thread): void {
    const threads = this.#byRun.get(thread.run) ?? [];
    this.#byRun.set(thread.run, threads);
    if (threads.push(thread) > MAX_THREADS_PER_RUN) this.remove(threads[0] as Thread);
  }

  #removeFromRun(thread: Thread): void {
    const threads = this.#byRun.get(thread.run) ?? [];
    if (threads.includes(thread)) threads.splice(threads.lastIndexOf(thread), 1);
    if (threads.length === 0) this.#byRun.delete(thread.run);
    this.#paused.delete(thread);
  }
}

const constant = (value: string[]) => (): string[] => value;

function historyKeysFor({ tools }: Thread, evidence: Evidence): string[] {
  return evidence
    .nextHistories()
    .flatMap((history) => tools.flatMap((tool) => keys.historyKeys(history, tool.name, tool.arguments)));
}

function isSameReply({ tools }: Thread, other: Thread): boolean {
  return tools.length === 0 || tools.some(({ part }) => other.tools.some((tool) => tool.isCall(part)));
}

/** Where the tool has an id, that must agree, and else its name. `isStrict`: so must its input. */
function toolOf(thread: Thread, wanted: WantedTool, isStrict: boolean): AwaitedTool | undefined {
  const { toolCallId, name, args } = wanted;
  const tool = thread.tools.find((each) => {
    const isNamed = toolCallId === undefined ? !each.hasSpan && each.name === name : each.id === toolCallId;
    return isNamed && (!isStrict || (!each.hasSpan && each.isPassedIn(args)));
  });
  return tool && { thread, tool };
}
