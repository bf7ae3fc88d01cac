import { disk } from "../support/platform.ts";

/** Longer text gets a copy of its own, so that no large one is kept. */
const SHARED_LENGTH = 16_384;
const isLittleEndian = new Uint8Array(Uint16Array.of(1).buffer)[0] === 1;
const bytesOf = (units: Uint16Array): Buffer | undefined =>
  isLittleEndian ? disk?.buffer.Buffer.from(units.buffer) : undefined;

const sharedUnits = new Uint16Array(SHARED_LENGTH);
const sharedBytes = bytesOf(sharedUnits);

/**
 * The UTF-16 code units of a text, and then a 0. They hold until the next call. A loop over them is quicker than one
 * over the string, and far quicker to compile.
 */
export function codeUnitsOf(text: string): Uint16Array {
  const { length } = text;
  const units = length < SHARED_LENGTH ? sharedUnits : new Uint16Array(length + 1);
  const bytes = units === sharedUnits ? sharedBytes : bytesOf(units);
  if (bytes) bytes.write(text, "utf16le");
  else for (let at = 0; at < length; at++) units[at] = text.charCodeAt(at);
  units[length] = 0;
  return units;
}
