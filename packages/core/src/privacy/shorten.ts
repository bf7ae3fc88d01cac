import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { headOf } from "./markers.ts";

/** The longest string that is stored, in UTF-16 code units. */
export const MAX_STRING_LENGTH: number = 2 * 1024 * 1024;

/** The end of a cut text goes too: the start of a secret may stand there, too short to be recognised. */
const CUT_MARGIN = 4096;
const PREVIEW_LENGTH = 100;
const NOTE = /… \[(?:cut from \d{1,12} characters|\d{1,12} characters, sha256:[0-9a-f]{16})\]$/;
const MAX_NOTE_LENGTH = 64;

type Scrub = (text: string) => string;

export function hashOf(text: string, digits: number): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, digits);
}

/** The note that ends a text which has been shortened, or else nothing. */
export function noteOf(text: string): string {
  return text[text.length - 1] === "]" ? (NOTE.exec(text.slice(-MAX_NOTE_LENGTH))?.[0] ?? "") : "";
}

/** Cuts redacted text. What is left is scrubbed again, since a value can read differently once it ends there. */
export function cut(redacted: string, originalLength: number, scrub: Scrub): string {
  const kept = Math.max(0, Math.min(redacted.length, MAX_STRING_LENGTH) - CUT_MARGIN);
  return `${scrub(headOf(redacted, kept))}… [cut from ${originalLength} characters]`;
}

/** The start of redacted text, and a hash that tells equal texts from others. */
export function preview(redacted: string, scrub: Scrub): string {
  // Markers can make an earlier preview a little longer than it was cut.
  const longest = noteOf(redacted) ? 2 * PREVIEW_LENGTH + MAX_NOTE_LENGTH : PREVIEW_LENGTH;
  if (redacted.length <= longest) return redacted;
  return `${scrub(headOf(redacted, PREVIEW_LENGTH))}… [${redacted.length} characters, sha256:${hashOf(redacted, 16)}]`;
}
