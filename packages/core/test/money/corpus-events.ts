import { loadWireCorpus } from "@runtape/scripted-provider/testing";

const corpus = loadWireCorpus();

/** Each recorded response with its JSON bodies: one, or one per streamed event. Empty without the corpus. */
export const responses = (corpus?.entries ?? []).map((entry) => {
  const { raw } = corpus.reply(entry);
  const bodies = entry.stream ? (raw.match(/(?<=^data: ?)\{.*/gm) ?? []) : [raw];
  return { ...entry, events: bodies.map((body) => JSON.parse(body)) };
});
