import { disk, requireDisk } from "../support/platform.ts";
import { decodeText } from "../payload/encodings.ts";
import type { Redactor } from "../privacy/redactor.ts";
import { isSha256 } from "../trace/ids.ts";
import type { Attachment, BlobPart } from "../trace/types.ts";
import { writeAtomically } from "./replace-file.ts";
import { makeStoreFolder, unless } from "./store-dir.ts";

const MAX_BLOB_BYTES = 64_000_000;
const DATA_URL = /^data:([^;,]*)[^,]*?(;base64)?,/;

/** Replaces a part's data with a reference, and gives the bytes to keep under it. A text file is redacted. */
export function describeBlob({ data, ...part }: BlobPart, redactor: Redactor): [BlobPart, Uint8Array?] {
  if (data === undefined || !disk) return [part];
  const [mimeType, bytes] = decode(data);
  const described = { ...part, mimeType: part.mimeType ?? mimeType, bytes: bytes.length };
  if (bytes.length > MAX_BLOB_BYTES) return [described];
  const decoded = decodeText(bytes);
  const kept = decoded ? decoded.encode(redactor.whole(decoded.text) as string) : bytes;
  return [{ ...described, sha256: sha256Of(kept) }, kept];
}

export function describeAttachment(text: string): [Attachment, Uint8Array] {
  const bytes = new TextEncoder().encode(text);
  return [{ sha256: sha256Of(bytes), bytes: bytes.length }, bytes];
}

export function readAttachment(dir: string, sha256: string): string | undefined {
  const bytes = readBlob(dir, sha256);
  return bytes && new TextDecoder().decode(bytes);
}

function sha256Of(bytes: Uint8Array): string {
  return requireDisk().crypto.createHash("sha256").update(bytes).digest("hex");
}

function decode(data: Uint8Array | string): [string | undefined, Uint8Array] {
  if (typeof data !== "string") return [undefined, data];
  const [prefix, mimeType, base64] = DATA_URL.exec(data.slice(0, 512)) ?? ["", undefined, true];
  return [
    mimeType || undefined,
    requireDisk().buffer.Buffer.from(data.slice(prefix.length), base64 ? "base64" : "utf8"),
  ];
}

export function writeBlob(dir: string, sha256: string, bytes: Uint8Array): void {
  const { fs, path } = requireDisk();
  const file = path.join(makeStoreFolder(dir, "blobs"), sha256);
  // A fresh date keeps a prune that is under way from taking it.
  const isThere = unless("ENOENT", () => (fs.utimesSync(file, new Date(), new Date()), true));
  if (!isThere) writeAtomically(file, [bytes]);
}

/** The bytes of an image or a file, or `undefined` if the store does not have them. */
export function readBlob(dir: string, sha256: string): Uint8Array | undefined {
  const { fs, path } = requireDisk();
  if (!isSha256(sha256)) return undefined;
  return unless("ENOENT", () => fs.readFileSync(path.join(dir, "blobs", sha256)));
}
