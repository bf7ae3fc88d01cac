// Call n carries `ask#n#` in its newest input and `say#n#` at the end of its
// output. The markers survive JSON escaping and protobuf, so one check works
// for every wire format.

export const promptMarker = (call) => `ask#${call}#`;
export const replyMarker = (call) => `say#${call}#`;

/** The number of the call that a model request (or a tool call) belongs to. */
export const lastPromptIn = (text) => numberAfter(text, "ask#");
export const lastReplyIn = (text) => numberAfter(text, "say#");

function numberAfter(text, prefix) {
  const start = text.lastIndexOf(prefix) + prefix.length;
  return Number(text.slice(start, text.indexOf("#", start)));
}

/**
 * Counts the distinct calls whose prompt and output were both recorded. Takes one
 * `{ input, output }` pair of strings per model-call record. Replies repeated in a
 * later input, as history, cannot make up for a lost output.
 */
export function countCompleteCalls(records) {
  const calls = new Set();
  for (const { input, output } of records) {
    const replies = Array.from(output.matchAll(/say#(\d+)#/g), (match) => Number(match[1]));
    const newest = Math.max(...replies);
    if (input.includes(promptMarker(newest))) calls.add(newest);
  }
  return calls.size;
}
