import { expect, test } from "vitest";
import { tableLines } from "../src/terminal/table.ts";

const columns = [{ header: "NAME" }, { header: "N", align: "right" as const }, { header: "NOTE" }];

test("aligns wide characters, and escapes line breaks", () => {
  expect([
    ...tableLines(
      columns,
      [
        ["日本語", "1", "a\nb"],
        ["abc", "100", ""],
      ],
      Infinity,
    ),
  ]).toEqual(["NAME      N  NOTE", "日本語    1  a\\nb", "abc     100"]);
});

test("cuts the widest column to fit a terminal", () => {
  const [, row] = tableLines(columns, [["short", "12345", `→ 日 ${"x".repeat(99)}`]], 30);
  expect(row).toBe(`short  12345  → 日 ${"x".repeat(10)}…`);
});
