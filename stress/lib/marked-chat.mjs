/** Text that only this run has: in a message, an attached file and a score. No four groups read as a card number. */
export const markOf = (id) => `only in ${id.replaceAll(/.{4}/g, "$&, ")}`;

const INSTRUCTIONS = "Answer in plain words. ".repeat(3000);

/** Records a few runs that share their instructions, and gives their ids. */
export async function chatOf(recorder, onFinished) {
  const ids = [];
  while (ids.length < 8) {
    const id = await recorder.run("chat", async (run) => {
      const parts = [
        { type: "text", content: markOf(run.id) },
        { type: "blob", data: Buffer.from(markOf(run.id)) },
      ];
      const input = [
        { role: "system", parts: [{ type: "text", content: INSTRUCTIONS }] },
        { role: "user", parts },
      ];
      recorder.record("chat", { model: "gpt-4o", input, output: "Done." });
      await recorder.score(run.id, { name: "helpful", value: true, comment: markOf(run.id) });
      return run.id;
    });
    ids.push(id);
    onFinished(id);
  }
  return ids;
}
