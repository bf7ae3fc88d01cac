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

/** The id of a run's nth span. 0 gives the id that the run itself has in a W3C trace. */
export function spanIdOf(runId: string, n: number): string {
  return runId.slice(-8) + n.toString(16).padStart(8, "0");
}
