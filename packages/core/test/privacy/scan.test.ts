import { expect, test } from "vitest";
import { createRedactor } from "../../src/privacy/redactor.ts";
import { findSecrets } from "../../src/privacy/scan.ts";
import { plantSecrets } from "./secrets.ts";

const [{ secret: key }] = plantSecrets(5);
const parts = [{ type: "text", content: `use ${key}`, providerData: { signature: key } }];
const run = {
  id: "0".repeat(32),
  metadata: { owner: "ann@example.com", [key]: { password: "swordfish" } },
  spans: [{ id: "a1", input: { messages: [{ role: "user", parts }] }, output: "[redacted:card] was charged" }],
};

test("each finding has its span, path and kind, and no secret", () => {
  expect(findSecrets(run)).toEqual([
    { spanId: null, path: "metadata.owner", kind: "email" },
    { spanId: null, path: "metadata.[redacted:api-key]", kind: "api-key" },
    { spanId: null, path: "metadata.[redacted:api-key].password", kind: "field" },
    { spanId: "a1", path: "input.messages[0].parts[0].content", kind: "api-key" },
  ]);
});

test("a redacted run has none, until there is a new rule", () => {
  const redacted = createRedactor({ salt: () => "salt", report: expect.unreachable }).value(run, "full");
  expect(findSecrets(redacted)).toEqual([]);
  expect(findSecrets(redacted, { patterns: [/charged/] })).toEqual([{ spanId: "a1", path: "output", kind: "pattern" }]);
});

test("a secret that swallows a marker of its own kind is still found", () => {
  expect(findSecrets({ metadata: { password: "[redacted:field] and more" }, spans: [] })).toHaveLength(1);
});

test("a message that later prompts repeat is reported once, at its place", () => {
  const [first, second] = [1, 2].map(() => ({ role: "user", parts: [{ type: "text", content: key }] }));
  const spans = [[first], [first, second]].map((messages, n) => ({ id: `s${n}`, input: { messages } }));
  expect(findSecrets({ spans })).toMatchObject([
    { spanId: "s0", path: "input.messages[0].parts[0].content" },
    { spanId: "s1", path: "input.messages[1].parts[0].content" },
  ]);
});
