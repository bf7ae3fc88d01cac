import type { Message, Span } from "@runtape/core";
import { endsOfLongPrompt, fieldsOf } from "@runtape/core/adapter";
import { hasToolCall, promptBackwards, promptOf, replyOf, settingsOf } from "./content.ts";
import { marksOf } from "./conversations.ts";
import { Fingerprints } from "./fingerprints.ts";
import { toolFinder } from "./span-tree.ts";

/** How many equally likely calls have their prompts compared. */
const MOST_COMPARED = 32;

/**
 * The model call before `span` in the same conversation, however many calls of other agents lie between them. It is
 * never another attempt of the same turn, and a call that opens a conversation has none.
 */
export function previousModelCall(spans: readonly Span[], span: Span): Span | undefined {
  const earlier = spans
    .slice(0, Math.max(spans.indexOf(span), 0))
    .filter(({ kind, operation }) => kind === "llm" && operation === span.operation)
    .filter(({ turn }) => turn !== span.turn || span.operation === "embeddings");
  const { responseId, conversationId } = keptHistoryOf(span);
  if (responseId) return earlier.findLast((call) => call.responseId === responseId);
  if (conversationId) return earlier.findLast((call) => keptHistoryOf(call).conversationId === conversationId);

  const prints = new Fingerprints();
  const opensAlike = (call: Span): boolean => prints.same(firstMessageOf(call), firstMessageOf(span));
  const quoted = quotedBy(span, earlier, prints);
  // An agent's prompt may quote the answer of a sub-agent too, which has other instructions.
  const linked = quoted.find((calls) => calls.some(opensAlike))?.filter(opensAlike) ?? quoted[0];
  if (linked) return closestTo(span, linked, prints);

  const toolAround = toolFinder(spans);
  const isSameAgent = (call: Span): boolean =>
    call.agentId === span.agentId && toolAround(call) === toolAround(span) && opensAlike(call);
  const isOpening = !holdsReply(span);
  const alike = earlier.filter((call) => isSameAgent(call) && !(isOpening && holdsReply(call)));
  const closest = closestTo(span, alike, prints);
  if (!closest) return undefined;
  const isOneOff = isOpening && !hasToolCall(closest) && closest.parentId === span.parentId;
  const questionOf = (call: Span): unknown => promptOf(call).find((message) => message?.role === "user");
  return isOneOff || prints.same(questionOf(closest), questionOf(span)) ? closest : undefined;
}

/** The ids by which a request refers to a history that the provider keeps, where its settings show them. */
export function keptHistoryOf(call: Span): { responseId: string | undefined; conversationId: string | undefined } {
  const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
  const settings = settingsOf(call);
  const { openai, azure } = fieldsOf(settings.providerOptions);
  const { previousResponseId, conversation, thread } = { ...fieldsOf(openai ?? azure), ...settings };
  return {
    responseId: text(previousResponseId ?? fieldsOf(thread).previous_message_id),
    conversationId: text(conversation) ?? text(fieldsOf(conversation).id),
  };
}

/** Whether a call's prompt holds only what follows a history that the provider keeps. */
export function leavesHistoryToProvider(call: Span): boolean {
  const { responseId, conversationId } = keptHistoryOf(call);
  // No provider takes a tool's result without its call, unless it has that call already.
  const answersUnseenCall = !holdsReply(call) && promptOf(call).some((message) => message?.role === "tool");
  return Boolean(responseId ?? conversationId) || answersUnseenCall;
}

/** For each message of the prompt that repeats or answers a reply, newest first: the calls that gave such a reply. */
function quotedBy(span: Span, earlier: Span[], prints: Fingerprints): Span[][] {
  const byMark = new Map<string, Span[]>();
  for (const call of earlier) {
    for (const mark of replyOf(call).flatMap((message) => marksOf(message, prints))) {
      if (!byMark.get(mark)?.push(call)) byMark.set(mark, [call]);
    }
  }
  const marks = new Set(Array.from(promptBackwards(span), (message) => marksOf(message, prints)).flat());
  return [...marks].map((mark) => byMark.get(mark)).filter((calls) => calls !== undefined);
}

/** The latest of the calls whose prompts share the most with that of `span`. */
function closestTo(span: Span, calls: Span[], prints: Fingerprints): Span | undefined {
  const own = new Set(promptOf(span).map((message) => prints.of(message)));
  let best: { call: Span; shared: number } | undefined;
  for (const call of calls.slice(-MOST_COMPARED)) {
    const shared = promptOf(call).filter((message) => own.has(prints.of(message))).length;
    if (!best || shared >= best.shared) best = { call, shared };
  }
  return best?.call;
}

function firstMessageOf(call: Span): Message | undefined {
  return endsOfLongPrompt(call.input)?.first ?? promptOf(call)[0];
}

function holdsReply(call: Span): boolean {
  for (const message of promptBackwards(call)) if (message?.role === "assistant") return true;
  return false;
}
