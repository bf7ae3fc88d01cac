import { tagOf } from "../support/values.ts";
import type { Message, Part } from "../trace/types.ts";

type Fields = Record<string, unknown>;

/** Whether `value` still equals a snapshot. Strings that the two share cost nothing to compare. Never throws. */
export function sameAs(copy: unknown, value: unknown): boolean {
  try {
    return copy === value || same(copy, value);
  } catch {
    return false;
  }
}

/** `sameAs` for the messages of a prompt, all of which are compared on every call. */
export function sameMessage(copy: unknown, { role, parts }: Message): boolean {
  const known = copy as Partial<Message> | null;
  if (known?.role !== role || known.parts?.length !== parts.length) return false;
  for (let index = 0; index < parts.length; index++) {
    if (!samePart(known.parts[index], parts[index] as Part)) return false;
  }
  return true;
}

function samePart(copy: Part | undefined, part: Part): boolean {
  if (copy?.type === "text" && part.type === "text") {
    return copy.content === part.content && sameAs(copy.providerData, part.providerData);
  }
  if (copy?.type === "tool_call" && part.type === "tool_call") {
    const isSameCall = copy.id === part.id && copy.name === part.name;
    return isSameCall && sameAs(copy.arguments, part.arguments) && sameAs(copy.providerData, part.providerData);
  }
  if (copy?.type === "tool_call_response" && part.type === "tool_call_response") {
    return copy.id === part.id && copy.isError === part.isError && sameAs(copy.response, part.response);
  }
  return sameAs(copy, part);
}

function same(copy: unknown, value: unknown): boolean {
  if (copy === value) return true;
  if (typeof copy !== "object" || typeof value !== "object" || copy === null || value === null) return false;
  if (Array.isArray(copy) || ArrayBuffer.isView(copy)) return sameItems(copy as unknown[], value as unknown[]);
  let count = 0;
  for (const key in value) {
    const field = (value as Fields)[key];
    if (field === undefined) continue;
    const known = (copy as Fields)[key];
    if (known !== field && !same(known, field)) return false;
    count++;
  }
  // A Date or a Map has no fields either, but is not an empty object.
  if (count === 0 && tagOf(value) !== "Object") return false;
  for (const _ in copy) count--;
  return count === 0;
}

function sameItems(copy: unknown[], value: unknown[]): boolean {
  if (copy.length !== value.length || Array.isArray(copy) !== Array.isArray(value)) return false;
  for (let index = 0; index < copy.length; index++) {
    if (!same(copy[index], value[index])) return false;
  }
  return true;
}
