import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { headOf } from "./markers.ts";

/** The longest string that is stored, in UTF-16 code units. */
export const MAX_STRING_LENGTH: number = 2 * 1024 * 1024;

/** The end of a cut text goes too: the start of a secret may stand there, too short to be recognised. */
const CUT_MARGIN = 4096;
const PREVIEW_LENGTH = 100;
const PREVIEW_END = /… \[\d+ characters, sha256:[0-9a-f]{16}\]$/;
const MAX_PREVIEW_END_LENGTH = 50;

export function hashOf(text: string, digits: number): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, digits);
}

/** Cuts text that has been redacted. `length` is that of the original. */
export function cut(redacted: string, length: number): string {
  const kept = Math.max(0, Math.min(redacted.length, MAX_STRING_LENGTH) - CUT_MARGIN);
  return `${headOf(redacted, kept)}… [cut from ${length} characters]`;
}

/** The start of text that has been redacted, and a hash that tells equal texts from others. */
export function preview(redacted: string, scrub: (text: string) => string): string {
  if (redacted.length <= PREVIEW_LENGTH) return redacted;
  if (redacted.length <= 2 * PREVIEW_LENGTH + MAX_PREVIEW_END_LENGTH && PREVIEW_END.test(redacted)) return redacted;
  return scrub(`${headOf(redacted, PREVIEW_LENGTH)}… [${redacted.length} characters, sha256:${hashOf(redacted, 16)}]`);
}
