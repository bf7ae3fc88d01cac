import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** 32 hex digits. */
export function randomId(): string {
  return crypto.randomUUID().replaceAll("-", "");
}

/** 32 hex digits that depend on `text` alone. */
export function idFrom(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 32);
}

/** Whether a text is the whole id of a run: 32 hex digits, in lower case. */
export function isRunId(text: string): boolean {
  return /^[\da-f]{32}$/.test(text);
}

/** Whether a text can name a stored file. */
export function isSha256(text: string): boolean {
  return /^[\da-f]{64}$/.test(text);
}

/** The id of a run's nth span. 0 gives the id that the run itself has in a W3C trace. */
export function spanIdOf(runId: string, n: number): string {
  return runId.slice(-8) + n.toString(16).padStart(8, "0");
}

/** How the id of a run begins, given the id that it had in another tool: with that id itself, if it is hex. */
export function importedIdPrefix(original: string): string {
  const id = original.trim().toLowerCase();
  const digits = id.replaceAll("-", "");
  return /^[\da-f]{1,32}$/.test(digits) ? digits : idFrom(id).slice(0, 16);
}
