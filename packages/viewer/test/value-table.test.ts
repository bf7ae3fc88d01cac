import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ValueTable, valueReader } from "../src/export/value-table.ts";

const stored = (table: ValueTable) => JSON.stringify(table.entries);

test("any JSON value comes back as it went in", async () => {
  await fc.assert(
    fc.property(fc.array(fc.jsonValue(), { maxLength: 100, size: "max" }), (values) => {
      const table = new ValueTable();
      const place = table.add(values);
      expect(JSON.stringify(valueReader(JSON.parse(stored(table)))(place))).toBe(JSON.stringify(values));
    }),
  );
});

test("values that look like the table's own entries stay data", () => {
  const json = '[["joined",0,1],["items"],{"__proto__":{"a":0}}]';
  const table = new ValueTable();
  const place = table.add(JSON.parse(json));
  expect(JSON.stringify(valueReader(JSON.parse(stored(table)))(place))).toBe(json);
});

const message = (text: string) => ({ role: "user", parts: [{ type: "text", content: text.padEnd(200, ".") }] });

test.each([
  ["grows", (history) => history],
  ["repeats a message", (history) => history.flatMap((said) => [said, message("Go on")])],
  ["gets a new system prompt each turn", (history) => [message(`It is ${history.length} o'clock`), ...history]],
  ["loses its older half", (history) => history.slice(history.length / 2)],
] as [string, (history: unknown[]) => unknown[]][])("size follows the new text when the history %s", (_, promptOf) => {
  const sizeAfter = (turns: number) => {
    const table = new ValueTable();
    const history = [];
    for (let turn = 0; turn < turns; turn++) {
      history.push(message(`Turn ${turn}`));
      table.add(promptOf(history));
    }
    return stored(table).length;
  };
  expect(sizeAfter(500) / sizeAfter(50)).toBeLessThan(15);
});
