import { isRecord } from "../support/values.ts";

/** Whom some work is for. */
export interface Ids {
  conversationId?: string | undefined;
  userId?: string | undefined;
}

type Fields = Readonly<Record<string, unknown>>;

/** Gives nothing for a value that cannot be an id. */
export function idOf(value: unknown): string | undefined {
  if (typeof value === "string") return value.trim() === "" ? undefined : value;
  return typeof value === "bigint" || Number.isFinite(value) ? String(value) : undefined;
}

function idsOf(conversationId: string | undefined, userId: string | undefined): Ids | undefined {
  return conversationId === undefined && userId === undefined ? undefined : { conversationId, userId };
}

/** Each id of `first`, and else that of `second`. */
export function eitherIds(first: Ids | undefined, second: Ids | undefined): Ids | undefined {
  if (!first || !second) return first ?? second;
  return idsOf(first.conversationId ?? second.conversationId, first.userId ?? second.userId);
}

/** The ids under their usual keys, as in a framework's metadata. */
export function idsIn(fields: unknown): Ids | undefined {
  if (!fields || !isRecord(fields)) return undefined;
  const conversation = fields["conversationId"] ?? fields["conversation_id"];
  const thread = fields["threadId"] ?? fields["thread_id"];
  const session = fields["sessionId"] ?? fields["session_id"];
  const user = fields["userId"] ?? fields["user_id"];
  if ((conversation ?? thread ?? session ?? user) == null) return undefined;
  return idsOf(idOf(conversation) ?? idOf(thread) ?? idOf(session), idOf(user));
}

/** The ids that a request tells its provider, among its fields as the provider or the AI SDK spells them. */
export function idsInParams(params: unknown): Ids | undefined {
  if (!isRecord(params)) return undefined;
  const { conversation, user, metadata, labels, providerOptions } = params;
  const safety = params["safetyIdentifier"] ?? params["safety_identifier"];
  let ids = idsIn(params);
  if (metadata ?? labels) ids = eitherIds(idsIn(metadata) ?? idsIn(labels), ids);
  if ((conversation ?? user ?? safety) != null) {
    const named = idOf(isRecord(conversation) ? conversation["id"] : conversation);
    ids = eitherIds(ids, idsOf(named, idOf(user) ?? idOf(safety)));
  }
  for (const name in providerOptions as Fields) ids = eitherIds(ids, idsInParams((providerOptions as Fields)[name]));
  return ids;
}
