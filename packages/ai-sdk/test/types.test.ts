import { typeErrorsIn } from "@runtape/scripted-provider/testing";
import { expect, test } from "vitest";

test("the types fit ai 5, 6 and 7", () => {
  expect(typeErrorsIn(new URL("types", import.meta.url))).toBe("");
});
