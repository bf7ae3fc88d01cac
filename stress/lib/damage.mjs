/** Mulberry32: a fault can be had again from the seed that was printed. */
export function randomBelow(seed) {
  let state = seed;
  return (limit) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % limit;
  };
}

const TOKENS = [
  "\n",
  "\r",
  "\0",
  '"',
  "\\",
  "/",
  "{",
  "]",
  ",",
  "-",
  ".",
  "0",
  "99999999999",
  "e999",
  "\\ud800",
  "\x1b",
];

/** A copy with one to four changes, of the kinds that disks, editors and copying make. */
export function damage(original, below) {
  let bytes = original;
  for (let changes = 1 + below(4); changes > 0 && bytes.length > 0; changes--) {
    const [at, other, length] = [below(bytes.length), below(bytes.length), 1 + below(2 ** below(10))];
    const edits = [
      [1, [bytes[at] ^ (1 << below(8))]],
      [1, [bytes[at] ^ (1 << below(4))]],
      [1, [below(256)]],
      [below(2), TOKENS[below(TOKENS.length)]],
      [length, []],
      [length, Buffer.alloc(length)],
      [0, bytes.subarray(other, other + length)],
      [below(4) === 0 ? bytes.length : 1, []],
    ];
    const [removed, inserted] = edits[below(edits.length)];
    bytes = Buffer.concat([bytes.subarray(0, at), Buffer.from(inserted), bytes.subarray(at + removed)]);
  }
  return bytes;
}
