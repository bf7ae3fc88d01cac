import type { Script } from "@runtape/scripted-provider";

/** Stands in for the model, so that the example needs no key. It asks for the order until it has one. */
export const supportModel: Script = ({ toolResults }) =>
  toolResults.at(-1)?.content.includes("shipped")
    ? { text: "Order 1042 has shipped, and arrives on Friday." }
    : { toolCalls: [{ name: "find_order", arguments: { number: "#1042" } }] };
