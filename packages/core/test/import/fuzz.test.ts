import { tempDir } from "@runtape/scripted-provider/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { idFrom } from "../../src/index.ts";
import { fromTraceFile, Importer } from "../../src/store.ts";
import { allRuns, journalText } from "../harness.ts";
import { changed, openjck, ownTrace, pathsIn } from "./samples.ts";

const ROUNDS = Number(process.env.RUNTAPE_FUZZ ?? 1000);
const SECRET = ["sk", "proj", "Zx81Qw7Er6Ty5Ui4Op3As2Df1Gh0JkLmNbVcXz98"].join("-");

/** Each file is refused in our own words, or else goes in and reads back with its spans and totals. */
async function importEach(files) {
  const runs = files.flatMap((file, number) => {
    try {
      return [{ ...fromTraceFile(JSON.parse(JSON.stringify(file))), id: idFrom(`${number}`) }];
    } catch (error) {
      expect(error.message).toMatch(/ must be |^It (?:has no|is in format)/);
      return [];
    }
  });
  const dir = tempDir();
  await new Importer(dir).add(runs);
  const read = await allRuns(dir, { onWarning: (message) => expect.fail(message) });
  const gist = ({ id, spans, totals }) => [id, spans.length, totals.billed.costUsd, totals.billed.inputTokens];
  expect(read.map(gist).sort()).toEqual(runs.map(gist).sort());
  expect(read.length).toBeGreaterThan(files.length / 4);
  return journalText(dir);
}

test("a secret in any place of a file stays out of the store", { timeout: 60_000 }, async () => {
  const plant = [
    () => SECRET,
    () => ({ message: SECRET, note: SECRET }),
    (value) => (Array.isArray(value) ? [...value, SECRET] : { ...Object(value), more: SECRET, [SECRET]: 1 }),
  ];
  const files = [openjck(), (await ownTrace()).file].flatMap((file) =>
    pathsIn(file).flatMap((path) => plant.map((change) => changed(file, path, change))),
  );
  const leaks = (await importEach(files)).split("\n").filter((line) => line.includes(SECRET.slice(-20)));
  expect(leaks).toEqual([]);
});

test("any value in any place is imported or refused with its cause", { timeout: 60_000 + ROUNDS * 20 }, async () => {
  const odd = [
    undefined,
    "",
    "\ud800",
    "__proto__",
    1e12,
    1e308,
    -0,
    0.5,
    "1e400",
    { $shared: [0, 1e9] },
    { length: 1e9 },
  ];
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(...odd));
  for (const file of [openjck(), (await ownTrace()).file]) {
    const edits = fc.array(fc.tuple(fc.constantFrom(...pathsIn(file)), value), { minLength: 1, maxLength: 3 });
    const edit = (json, [path, next]) => changed(json, path, () => next);
    const samples = await fc.sample(edits, { numRuns: ROUNDS / 2, seed: Number(process.env.RUNTAPE_FUZZ_SEED ?? 1) });
    expect(await importEach(samples.map((sample) => sample.reduce(edit, file)))).toContain('"t":"seal"');
  }
});
