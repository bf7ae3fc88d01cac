// Seeded filler text. It has what makes real prompts costly to serialise and
// hard to compress: skewed word frequencies, rare names, ids, numbers, quotes,
// line breaks and a little non-ASCII.

const COMMON_WORDS = `
  the of and to a in is that for it with as was on be by at this from or an are not have but
  which we you they their has been will would can if when there more one all about after before
  into other than then these some only over also its our your should could between because each
  customer order account invoice payment refund shipping address request response service error
  report policy contract delivery support ticket product price discount balance status update
  server database query index cache timeout retry deploy release version branch commit review
  build test failure warning latency memory storage network region cluster token profile access
  team manager meeting schedule deadline budget forecast quarter revenue growth risk priority
  document section summary detail example question answer reason result change issue problem
  check confirm cancel create delete explain find follow include increase reduce require return
  send receive approve reject resolve investigate compare estimate measure migrate notify verify
  new old current previous next first last early late high low large small several missing valid
  available pending complete urgent internal external monthly annual expected unusual similar
  today yesterday tomorrow already still again however although usually probably recently never
`
  .trim()
  .split(/\s+/);

const SYLLABLES = `
  al an ar ber ca con de di el en er fi gen har in is ka la li lo ma men mi mo na ne no or
  pa per pro ra re ri ro sa se si son sta ta ter ti to tra un va ver vi win
`
  .trim()
  .split(/\s+/);

/** A linear congruential generator: returns floats in [0, 1). */
export function createRandom(seed) {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Returns `write(length)`, which gives `length` characters of fresh text on every call. */
export function createWriter(seed) {
  const random = createRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  const syllable = () => SYLLABLES[below(SYLLABLES.length)];
  const common = () => COMMON_WORDS[Math.floor(random() ** 2 * COMMON_WORDS.length)];

  function word() {
    const roll = random();
    if (roll < 0.82) return common();
    if (roll < 0.93) return syllable() + syllable() + syllable();
    if (roll < 0.96) return (below(100_000) / 100).toString();
    if (roll < 0.98) return `"${common()} ${common()}"`;
    if (roll < 0.997) return `${common()}_${below(2 ** 32).toString(16)}`;
    return "—";
  }

  function sentence() {
    const body = Array.from({ length: 6 + below(14) }, word).join(" ");
    return body[0].toUpperCase() + body.slice(1) + (random() < 0.2 ? ".\n\n" : ". ");
  }

  return function write(length) {
    let text = "";
    while (text.length < length) text += sentence();
    return text.slice(0, length);
  };
}
