import * as fc from "fast-check";
import { expect, test } from "vitest";
import { listPage, PAGE_LENGTH } from "../src/pages.ts";

const swollen = fc
  .tuple(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom("x", "\0", "🙂"), fc.nat(30_000), fc.nat(60))
  .map(([value, letter, length, width]) => ({
    value,
    [letter.repeat(length / 2)]: Array(width).fill(letter.repeat(length / 10)),
  }));

test("a page is bounded and moves on, whatever its head and items hold", async () => {
  await fc.assert(
    fc.property(swollen, fc.array(swollen, { minLength: 1, maxLength: 4 }), (head, items) => {
      const page = listPage(head, "items", items, { offset: 0 });
      expect(page.length).toBeLessThanOrEqual(PAGE_LENGTH);
      const { items: shown, nextOffset = items.length } = JSON.parse(page);
      expect(shown).toHaveLength(nextOffset);
      expect(nextOffset).toBeGreaterThan(0);
    }),
  );
});
