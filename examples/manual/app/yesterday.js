// Fills the store with the users, releases and conversation that the manual's commands name.
import { defaultRecorder } from "runtape";
import { answer } from "./agent.js";

for (const [userId, release] of [
  ["ann@example.com", "2.3.0"],
  ["user_42", "2.4.0"],
]) {
  const options = { userId, conversationId: "chat-7", metadata: { release } };
  await defaultRecorder().run("support", options, () => answer("Where is order 1042?"));
}
