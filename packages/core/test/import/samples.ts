import { readFileSync } from "node:fs";
import { toTraceFile } from "../../src/store.ts";
import { answer, asks, result, setUp, user } from "../harness.ts";

export const OPENJCK_TEXT = readFileSync(new URL("../fixtures/openjck.json", import.meta.url), "utf8");
export const openjck = (changes = {}) => ({ ...JSON.parse(OPENJCK_TEXT), ...changes });

/** A recorded run with every kind of span and part, and its trace file. */
export async function ownTrace() {
  const { recorder, call, runs, dir } = setUp({ limits: { maxTurns: 2 } });
  const parts = [
    { type: "blob", mimeType: "image/png", name: "a.png", data: Uint8Array.of(255, 1) },
    { type: "uri", uri: "https://example.com/a.png", mimeType: "image/png" },
    { type: "reasoning", content: "hm", providerData: { signature: "c2lnbmVk" } },
    { type: "other", kind: "refusal", value: "no" },
  ];
  const tools = [{ name: "search", description: "Searches", parameters: { type: "object" } }];
  const history = [user("Hi"), { role: "user", parts }];
  const agent = () => {
    history.push(call(history, asks("c1", "search", { q: 1 }), { tools, settings: { temperature: 0 } }));
    recorder.agent(
      "inner",
      recorder.tool("search", () => "found"),
    )({ q: 1 });
    call([...history, result("c1", "found")], answer("Done"));
    call([user("One too many")]);
  };
  await recorder.run("support", { metadata: { user: "u1" } }, agent).catch(() => {});
  await recorder.close();
  const [run] = await runs();
  return { dir, run, file: JSON.parse(JSON.stringify(toTraceFile(run))) };
}

/** The path of each value in a JSON value. */
export function pathsIn(value, path = []) {
  const inner = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return inner.flatMap(([key, item]) => [[...path, key], ...pathsIn(item, [...path, key])]);
}

export function changed(json, path, change) {
  const copy = structuredClone(json);
  const parent = path.slice(0, -1).reduce((value, key) => Object(value)[key], copy);
  if (typeof parent === "object" && parent !== null) parent[path.at(-1)] = change(parent[path.at(-1)]);
  return copy;
}
