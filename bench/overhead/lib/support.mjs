// The `support` workload: a chat product that sends a long policy, its tools and the whole history with each question.

const TOOLS = 20;
const QUESTIONS_PER_CHAT = 20;
const CHATS_AT_ONCE = 5;

/** `text(kind)` gives fresh text of that kind's length. */
export function createSupport(text) {
  const field = () => ({ type: "string", description: text("field") });
  const tool = (_, index) => ({
    name: `action_${index}`,
    description: text("description"),
    parameters: { type: "object", properties: { id: field(), note: field() }, required: ["id"] },
  });
  return { policy: text("policy"), tools: Array.from({ length: TOOLS }, tool) };
}

/** The messages of one call. They are parsed anew, as a server gets them from a request or a database. */
export function historyOf(calls, call) {
  const first = call - (Math.floor(call / CHATS_AT_ONCE) % QUESTIONS_PER_CHAT) * CHATS_AT_ONCE;
  const messages = [];
  for (let earlier = first; earlier < call; earlier += CHATS_AT_ONCE) {
    const { input, answer } = calls[earlier];
    messages.push({ role: "user", content: input }, { role: "assistant", content: answer });
  }
  return JSON.parse(JSON.stringify([...messages, { role: "user", content: calls[call].input }]));
}
