/** Bytes in pieces, which spans may share. They are copied once, into the request. */
export type Chunks = Uint8Array[];

const encoder = new TextEncoder();

export function utf8(text: string): Uint8Array {
  return encoder.encode(text);
}

export function sizeOf(chunks: readonly Uint8Array[]): number {
  return chunks.reduce((size, chunk) => size + chunk.length, 0);
}

/** Joins the chunks at the start of `buffer`, which must have room for them. */
export function concat(chunks: Chunks, buffer: ArrayBuffer = new ArrayBuffer(sizeOf(chunks))): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(buffer);
  let size = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, size);
    size += chunk.length;
  }
  return bytes.subarray(0, size);
}
