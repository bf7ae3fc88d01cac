import { typeErrorsIn } from "@runtape/scripted-provider/testing";
import { expect, test } from "vitest";

test("a wrapped client keeps its type, in openai 6 and 7", () => {
  expect(typeErrorsIn(new URL("types", import.meta.url))).toBe("");
});
