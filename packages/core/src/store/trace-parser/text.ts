import { requireDisk } from "../../support/platform.ts";

/** A file is parsed whole, and a string cannot be much longer. */
export const MAX_FILE_BYTES = 500_000_000;

/** A file's text, as `decodeText` reads it. Throws a `RangeError` past `MAX_FILE_BYTES`. */
export function readText(path: string): string {
  const { fs } = requireDisk();
  if (fs.statSync(path).size > MAX_FILE_BYTES) throw new RangeError(`It is larger than ${MAX_FILE_BYTES / 1e6} MB.`);
  return decodeText(fs.readFileSync(path));
}

/** UTF-8, or UTF-16 with a byte order mark, which is what Windows PowerShell's `>` writes. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new TypeError(
      `It is not ${encoding.toUpperCase()} text. Traces are read as JSON, such as OTLP/JSON, and not compressed.`,
      { cause },
    );
  }
}

const STRING_OR_NON_NUMBER = /("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN|-?Infinity/g;

/** Python writes `NaN` and `Infinity`, which JSON does not have. They are read as `null`. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!/NaN|Infinity/.test(text)) throw error;
    return JSON.parse(text.replace(STRING_OR_NON_NUMBER, (_, string?: string) => string ?? "null"));
  }
}
