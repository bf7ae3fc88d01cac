const TAIL_LENGTH = 3;
const BITS_PER_LETTER = 5;
/** How far a name may end from its separator, past digits, quotes, backslashes and spaces. */
const MAX_GAP = 40;

/**
 * Colons are common in JSON, and reading the name before each one is slow. This gives a quick test that rejects most
 * of them by the name's last letters. It may say yes wrongly, but never no.
 */
export function tailTest(names: readonly string[]): (text: string, end: number) => boolean {
  const isTail = new Uint8Array(1 << (TAIL_LENGTH * BITS_PER_LETTER));
  for (const name of names) {
    // A shorter name may have any letters before it.
    const missing = Math.max(0, TAIL_LENGTH - name.replace(/\d/g, "").length);
    const tail = tailBefore(name, name.length);
    isTail.fill(1, tail, tail + (1 << (missing * BITS_PER_LETTER)));
  }
  return (text, end) => isTail[tailBefore(text, end)] === 1;
}

/** The last letters before `end` as one number, the last in the highest bits, whatever their case. */
function tailBefore(text: string, end: number): number {
  let tail = 0;
  let wanted = TAIL_LENGTH;
  for (let at = end - 1; at >= 0 && at >= end - MAX_GAP && wanted > 0; at--) {
    const code = text.charCodeAt(at);
    const letter = (code | 32) - 96;
    // All characters beyond ASCII count as one more letter.
    if (code > 127 || (letter >= 1 && letter <= 26)) tail |= Math.min(letter, 27) << (--wanted * BITS_PER_LETTER);
  }
  return tail;
}
